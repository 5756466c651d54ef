// The passes that take a thread's scalar code to a binary for the Vulkan driver.

#ifndef SLUICE_PASSES_VULKAN_TD
#define SLUICE_PASSES_VULKAN_TD

include "Sluice/PassBase.td"

def VulkanGuardLoops : Pass<"sluice-vulkan-guard-loops", "::mlir::func::FuncOp"> {
  let summary = "Fail a kernel whose loops the device has cut short";
  let description = [{
    Some drivers let each loop run only once after a thread has been through `loop_limit`
    iterations in all. A kernel that may come to as many ends with a loop of two iterations, and
    asserts that both ran.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::scf::SCFDialect"
  ];
}

def VulkanExpandScalars : Pass<"sluice-vulkan-expand-scalars", "::mlir::func::FuncOp"> {
  let summary = "Expand the scalar ops that Vulkan lacks, or defines differently";
  let description = [{
    Expands bit counts, rounding divisions, signed remainders, extended sums and products, tests for
    NaN, the minimum and maximum of floats, and lookups in constant vectors.
    Computes on `i1` and on integers of odd widths in wider ones.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::math::MathDialect"];
}

def VulkanConvertToSPIRV : Pass<"sluice-vulkan-convert-to-spirv", "::sluice::KernelOp"> {
  let summary = "Convert a kernel to the SPIR-V dialect";
  let description = [{
    Takes a thread's code on flat buffers, in which f16 and bf16 are only moved, and replaces the
    function by a `spirv.module`. Sets the kernel's `messages`, and lists its arguments and the
    features that it needs. A feature that the target lacks is an error.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::scf::SCFDialect", "::mlir::spirv::SPIRVDialect"
  ];
}

def VulkanSerialize : Pass<"sluice-vulkan-serialize", "::sluice::KernelOp"> {
  let summary = "Serialize a kernel's SPIR-V, and run SPIRV-Tools on it";
  let description = [{
    Runs `steps`, and replaces the kernel's module with its `object`. If the last of them is not
    `validate`, the module is left holding a `sluice.listing`, from which another run goes on.
  }];
  let options = [
    Option<"steps", "steps", "std::string", [{"validate"}],
           "The flags of spirv-opt, without their dashes, and `validate`, with commas between">
  ];
}

def VulkanLink : Pass<"sluice-vulkan-link", "::mlir::ModuleOp"> {
  let summary = "Pack the SPIR-V modules of each variant into one binary";
  let description = [{
    Leaves one executable. Each variant lists the features that any of its kernels needs.
  }];
  let options = [OwnVariant];
}

#endif // SLUICE_PASSES_VULKAN_TD
