// Says which input or output does not fit, and how.

#include "Signature.h"
#include "Support.h"

#include "sluice/Serialization/Format.h"

#include <string>

using namespace sluice;
using namespace sluice::runtime;

static std::string describe(const sluice_tensor_t &tensor) {
  return format::describe(format::Element(tensor.type),
                          {tensor.shape, tensor.rank});
}

/// A signed and an unsigned integer of the same width are interchangeable.
static bool acceptsType(sluice_type_t wanted, sluice_type_t given) {
  auto dropSign = [](sluice_type_t type) -> int {
    bool isUnsigned = type >= SLUICE_U8 && type <= SLUICE_U64;
    return isUnsigned ? type - (SLUICE_U8 - SLUICE_I8) : type;
  };
  return dropSign(given) == dropSign(wanted);
}

static bool acceptsShape(const sluice_tensor_t &wanted,
                         const sluice_tensor_t &given) {
  if (wanted.rank != given.rank)
    return false;
  for (uint32_t dim = 0; dim < wanted.rank; ++dim)
    if (wanted.shape[dim] != SLUICE_DYNAMIC &&
        wanted.shape[dim] != given.shape[dim])
      return false;
  return true;
}

/// What is wrong with a tensor, or nothing.
static std::string findMismatch(const sluice_tensor_t &wanted,
                                const sluice_tensor_t &given) {
  auto mismatch = [&](const char *what) {
    return std::string("has the wrong ") + what + ": expected " +
           describe(wanted) + ", got " + describe(given);
  };
  int64_t size = sluice_tensor_size(&given);
  if (size < 0)
    return "has an invalid type or shape";
  if (!acceptsType(wanted.type, given.type))
    return mismatch("element type");
  if (!acceptsShape(wanted, given))
    return mismatch("shape");
  if (size != 0 && !given.data)
    return "has no data";
  if (size != 0 && reinterpret_cast<uintptr_t>(given.data) %
                       format::sizeOf(format::Element(given.type)))
    return "is not aligned to its element type";
  return {};
}

static sluice_status_t
checkTensor(const sluice_function_t &function, const char *noun,
            size_t position, const char *name, const sluice_tensor_t &wanted,
            const sluice_tensor_t &given, sluice_error_t *error) {
  std::string why = findMismatch(wanted, given);
  if (why.empty())
    return SLUICE_OK;
  std::string which =
      *name ? std::string("'") + name + "'" : std::to_string(position);
  return fail(error, SLUICE_INVALID_ARGUMENT, "%s %s of '%s' %s", noun,
              which.c_str(), function.name, why.c_str());
}

static sluice_status_t checkCount(const sluice_function_t &function,
                                  const char *noun,
                                  std::span<const sluice_tensor_t> wanted,
                                  const sluice_names_t *names, size_t given,
                                  sluice_error_t *error) {
  if (given == wanted.size())
    return SLUICE_OK;
  std::string list;
  for (size_t i = 0; i < wanted.size(); ++i)
    list.append(i ? ", " : "")
        .append(names[i].name)
        .append(*names[i].name ? ": " : "")
        .append(describe(wanted[i]));
  return fail(error, SLUICE_INVALID_ARGUMENT,
              "'%s' has %zu %s%s, but got %zu: expected (%s)", function.name,
              wanted.size(), noun, wanted.size() == 1 ? "" : "s", given,
              list.c_str());
}

sluice_status_t runtime::checkOutput(const sluice_function_t &function,
                                     size_t position,
                                     const sluice_tensor_t &result,
                                     const sluice_tensor_t &output,
                                     sluice_error_t *error) {
  return checkTensor(function, "output", position,
                     function.result_names[position].name, result, output,
                     error);
}

sluice_status_t runtime::checkArguments(const sluice_function_t &function,
                                        std::span<const sluice_tensor_t> inputs,
                                        size_t resultCount,
                                        const sluice_tensor_t *outputs,
                                        sluice_error_t *error) {
  SLUICE_TRY(checkCount(function, "input",
                        {function.inputs, function.input_count},
                        function.input_names, inputs.size(), error));
  SLUICE_TRY(checkCount(function, "result",
                        {function.results, function.result_count},
                        function.result_names, resultCount, error));
  for (size_t i = 0; i < inputs.size(); ++i)
    SLUICE_TRY(checkTensor(function, "input", i, function.input_names[i].name,
                           function.inputs[i], inputs[i], error));
  for (size_t i = 0; outputs && i < resultCount; ++i)
    if (outputs[i].data)
      SLUICE_TRY(
          checkOutput(function, i, function.results[i], outputs[i], error));
  return SLUICE_OK;
}
