// The VM target, from the input to the artifact.

#ifndef SLUICE_TARGETS_VM_TD
#define SLUICE_TARGETS_VM_TD

include "Sluice/Targets/VM/Options.td"
include "Sluice/Tensor/Target.td"

// The interpreter does its own blocking inside a workgroup, so one level is enough.
def VMConfig : LoweringConfig<"vm_config"> {
  let summary = "The tile of one op that a workgroup of the VM computes";
  let fields = [Tiles<"workgroup", level = Distribution>];
  let rules = [ParallelLoopsOnly<Distribution>];
}

def VMTiles : Pipeline<"tiles", [
  Nest<"func.func", [At<PreTile>, TileAndDistributeToWorkgroups<>, VMPadTiles<>, VMDecodeTiles<>, CSE<>]>,
  Include<Bufferize>
], VMConfig, "Any kernel, as ops on the tiles of one workgroup">;

def TileForInterpreter : TypedHeuristic<"tileForInterpreter", ConfigStruct<"VMConfig", VMConfig.fields>,
    [VMTilingParameters], "Workgroups with enough work to hide the interpreter's overhead">;
def VMAnyKernel : Strategy<Always, VMTiles, TileForInterpreter>;

def VMLowerToBytecode : Pipeline<"to-bytecode", summary = "Takes a kernel on buffers to bytecode", steps = [
  AssignScratch<>,
  LowerWorkgroups<>,
  Nest<"builtin.module", [Nest<"func.func", [
    At<PostBufferize>,
    VMLoopOddOps<>,
    SCFForallToForLoop<>,
    ExpandStridedMetadataPass<>,
    LowerAffinePass<>,
    CSE<>,
    SCFToControlFlowPass<>
  ]>]>,
  Required<VMEmitBytecode<>>
]>;

def VM : TensorTarget<"vm", lower = [Include<VMLowerToBytecode>], link = VMLink<>> {
  let summary = "Portable bytecode, which the runtime checks and interprets";
  let options = VMOptions;
  let strategies = [VMAnyKernel];
}

#endif // SLUICE_TARGETS_VM_TD
