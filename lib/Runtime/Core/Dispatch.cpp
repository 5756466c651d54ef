// Sizes each dispatch for the chosen variant, and reports kernels' failures.

#include "Frame.h"

#include "sluice/Support/Scalars.h"

using namespace sluice;
using namespace sluice::runtime;
using format::Operator;

/// Leaves the formula's numbers at the bottom of `stack`. Returns false on an
/// overflow, or on a divisor that is not positive.
static bool evaluate(const flatbuffers::Vector<const format::Term *> &formula,
                     const int64_t *scalars, int64_t *stack) {
  int64_t *top = stack;
  for (const format::Term *term : formula) {
    Operator op = term->op();
    if (op == Operator::Literal || op == Operator::Scalar) {
      *top++ = op == Operator::Scalar ? scalars[term->value()] : term->value();
      continue;
    }
    int64_t b = *--top, &a = top[-1];
    if (op == Operator::Add || op == Operator::Multiply) {
      if (op == Operator::Add ? addOverflows(a, b, a)
                              : multiplyOverflows(a, b, a))
        return false;
    } else if (b <= 0) {
      // A tile size of 0 is valid only if the extent is 0 too.
      if (a != 0 || b != 0)
        return false;
    } else if (op == Operator::Modulo) {
      a = a % b + (a % b < 0 ? b : 0);
    } else {
      a = op == Operator::FloorDivide ? scalar::floorDivideSigned(a, b)
                                      : scalar::ceilDivideSigned(a, b);
    }
  }
  return true;
}

sluice_status_t Frame::dispatch(uint32_t entry, uint32_t site,
                                Registers operands, Registers values) {
  dispatchBuffers.clear();
  for (uint32_t operand : operands)
    dispatchBuffers.push_back(buffers[operand].range);
  dispatchScalars.clear();
  for (uint32_t value : values)
    dispatchScalars.push_back(scalars[value]);

  uint32_t ordinal = module.variant->entries()->Get(entry);
  sluice_status_t status = SLUICE_OK;
  do {
    status = runKernel(ordinal, site);
    ordinal = module.variant->kernels()->Get(ordinal)->next();
  } while (status == SLUICE_OK && ordinal != 0);
  for (Buffer &temporary : temporaries)
    release(temporary);
  temporaries.clear();
  return status;
}

sluice_status_t Frame::submit(sluice_dispatch_t &work) {
  Buffer workspace;
  if (driver.measure)
    SLUICE_TRY(
        allocate(workspace, driver.measure(module.device.handle, &work)));
  int64_t left = getNanosecondsLeft();
  work.workspace = workspace.range;
  work.nanoseconds_left = left;
  sluice_status_t status =
      left < 0 ? SLUICE_TIMED_OUT : driver.dispatch(queue, &work, call.error);
  release(workspace);
  return status == SLUICE_TIMED_OUT ? failToFinish() : status;
}

sluice_status_t Frame::runKernel(uint32_t ordinal, uint32_t site) {
  Clock::time_point start = call.observer ? Clock::now() : Clock::time_point();

  const format::Kernel &kernel = *module.variant->kernels()->Get(ordinal);
  int64_t bytes[format::kMaxFormulaDepth] = {};
  int64_t launch[format::kMaxFormulaDepth] = {};
  bool isValid = evaluate(*kernel.launch(), dispatchScalars.data(), launch) &&
                 (!kernel.temporary() ||
                  evaluate(*kernel.temporary(), dispatchScalars.data(), bytes));
  SizeProduct workgroups;
  for (int64_t size : std::span(launch, 3))
    workgroups.multiply(size);
  if (!isValid || workgroups.get() < 0 || launch[3] < 0 || bytes[0] < 0)
    return locate(fail(call.error, SLUICE_PROGRAM_FAILED,
                       "the sizes of kernel '%s' are out of range",
                       kernel.name()->c_str()),
                  site);

  if (kernel.temporary()) {
    SLUICE_TRY(locate(allocate(temporaries.emplace_back(), bytes[0]), site));
    dispatchBuffers.push_back(temporaries.back().range);
  }
  if (workgroups.get() != 0) {
    sluice_dispatch_t work = {.executable = module.executable,
                              .kernel = ordinal,
                              .grid = {launch[0], launch[1], launch[2]},
                              .scratch_size = uint64_t(launch[3]),
                              .buffers = dispatchBuffers.data(),
                              .buffer_count = dispatchBuffers.size(),
                              .scalars = dispatchScalars.data(),
                              .scalar_count = dispatchScalars.size(),
                              .tag = uint64_t(ordinal) << 32 | site,
                              .workspace = {},
                              .nanoseconds_left = 0};
    SLUICE_TRY(locate(submit(work), site));
  }
  if (!call.observer)
    return SLUICE_OK;

  SLUICE_TRY(wait());
  sluice_event_t event = {
      kernel.name()->c_str(),
      getLocation(site),
      {launch[0], launch[1], launch[2]},
      uint64_t(std::chrono::nanoseconds(Clock::now() - start).count())};
  call.environment->callBack([&] { call.observer(call.context, &event); });
  return SLUICE_OK;
}

sluice_status_t Frame::probe(uint32_t site, const Buffer &buffer,
                             sluice_type_t type, Registers sizes) {
  if (!call.prober)
    return SLUICE_OK;
  sluice_tensor_t tensor = {type, uint32_t(sizes.size()), {}, nullptr, nullptr};
  for (size_t dim = 0; dim < sizes.size(); ++dim)
    tensor.shape[dim] = scalars[sizes[dim]];
  if (sluice_tensor_size(&tensor) != int64_t(buffer.range.size))
    return locate(fail(call.error, SLUICE_PROGRAM_FAILED,
                       "the shape of a probe does not fit its data"),
                  site);
  SLUICE_TRY(wait());
  SLUICE_TRY(sluice_tensor_allocate(&tensor, call.error));
  sluice_status_t status =
      buffer.range.size == 0
          ? SLUICE_OK
          : driver.read(queue, tensor.data, &buffer.range, call.error);
  sluice_probe_t seen = {getMessage(site), getLocation(site), &tensor};
  if (status == SLUICE_OK)
    call.environment->callBack([&] { call.prober(call.context, &seen); });
  sluice_tensor_release(&tensor);
  return status;
}

sluice_status_t Frame::wait() {
  sluice_fault_t fault = {};
  SLUICE_TRY(driver.wait(queue, &fault, call.error));
  if (fault.status == 0)
    return SLUICE_OK;
  const format::Kernel &kernel =
      *module.variant->kernels()->Get(fault.tag >> 32);
  if (uint32_t message = uint32_t(fault.status) - 1;
      message < kernel.messages()->size())
    fail(call.error, SLUICE_PROGRAM_FAILED, "%s (in kernel '%s')",
         kernel.messages()->Get(message)->c_str(), kernel.name()->c_str());
  else
    fail(call.error, SLUICE_PROGRAM_FAILED, "kernel '%s' failed with status %d",
         kernel.name()->c_str(), fault.status);
  return locate(SLUICE_PROGRAM_FAILED, uint32_t(fault.tag));
}
