// The facts and the op sets that the contracts of the tensor compiler's passes are written in.

#ifndef SLUICE_TENSOR_CONTRACTS_TD
#define SLUICE_TENSOR_CONTRACTS_TD

include "Sluice/Switches.td"
include "Sluice/Upstream/Contracts.td"

// The work on tensors that no linalg op expresses.
defvar SequentialOps = " sluice.{scan,scatter,sort}<tensor> ";

#ifdef SLUICE_WITH_ONNX
defvar ImportedOps = " sluice.onnx_model ";
#else
defvar ImportedOps = "";
#endif

// The `input` of a target that starts with the front end.
defvar TensorProgram = !strconcat(ImportedOps,
  "func.func/{sluice.scan,sluice.scatter,sluice.sort,tm_tensor.scan,tm_tensor.scatter,tm_tensor.sort}<tensor,?dynamic> "
  "func.func/tm_tensor.yield "
  "func.func<?tensor> func.func/func.{call,return}<?tensor> func.func/cf.{br,cond_br,switch}<?tensor> "
  "func.func/{arith.*,math.*}<?tensor> "
  "func.func/{arith.*,math.*,cf.assert,scf.for,scf.if,scf.yield}<?in-linalg> "
  "func.func/affine.{apply,delinearize_index,linearize_index,max,min}<?in-linalg> "
  "func.func/scf.{condition,for,forall,if,index_switch,parallel,reduce,reduce.return,while,yield}<?tensor> "
  "func.func/tensor.{bitcast,cast,collapse_shape,concat,dim,empty,expand_shape,extract,extract_slice,from_elements,"
  "gather,generate,insert,insert_slice,pad,parallel_insert_slice,rank,reshape,scatter,splat}<tensor,?dynamic> "
  "func.func/tensor.{dim,extract}<tensor,in-linalg> func.func/linalg.{index,yield}<in-linalg> "
  "func.func/{linalg.*,tosa.*}<tensor,?dynamic> "
  "func.func/{scf.forall.in_parallel,tensor.yield,tosa.const_shape} "
  "-{linalg.index,linalg.yield,tosa.apply_scale,tosa.const_shape}<tensor>");

// The pieces of a generic that a pass builds, with the sizes of its result.
defvar Generic = " linalg.{fill,generic}<tensor> linalg.{index,yield}<in-linalg> arith.*<?in-linalg> "
                 "arith.constant tensor.{dim,empty}<tensor> ";
defvar Views = " tensor.{cast,collapse_shape,expand_shape,extract_slice}<tensor> ";
// What a pass may leave when it moves work between ops on tensors.
defvar Reworked = !strconcat(Generic, Views, "affine.apply tensor.extract<tensor,?in-linalg>");

// The contract of a pass that moves work between `ops`.
class ReworksGenerics<string ops = "linalg.generic<tensor>", string rarely = "">
    : HasContract<[Rewrites<ops, rarely = !strconcat(Reworked, " ", rarely)>] # CleansUp>;

// The ops on tensors that the front end leaves.
defvar NormalOps = " arith.{constant,select} linalg.{fill,generic} scf.{condition,for,if,while,yield} cf.* "
                   "func.{func,return} sluice.{scan,scatter,sort} "
                   "tensor.{bitcast,cast,collapse_shape,dim,empty,expand_shape,extract,extract_slice,from_elements,insert,"
                   "insert_slice,pad,rank} ub.poison ";

def HasTargets : Fact<"targets", "The module lists the targets of the compile">;
def HasInterfaces : Fact<"interfaces",
                         "Each kernel is in a target's variant, and works on that target's buffers">;
def HasStrategy : Fact<"strategy", "Each kernel has its pipeline, and its root op a config">;
def HasRoot : Fact<"root", "Each kernel still has the op that was marked as its root">;
def IsLinked : Fact<"linked", "The kernels of each target are in one binary">;

// From a host function to a kernel's.
defvar ToKernel = "../sluice.executable/sluice.variant/sluice.kernel/builtin.module/func.func/";
defvar InKernels = " -sluice.kernel/* ";
defvar KernelWork = "linalg.*<tensor> sluice.{scan,scatter,sort} tensor.{extract_slice,insert_slice,pad}";

def : Contract<"sluice-select-pipeline", [Needs<HasStrategy>]>;

defvar Tiles = " tensor.extract_slice<tensor> arith.constant ";
defvar OddTiles = " affine.{apply,max,min} arith.* scf.{if,yield}<?tensor> sluice.scalar tensor.*<tensor> "
                  "tensor.yield<!tensor> "
                  "linalg.{fill,generic}<tensor> linalg.yield ";

let overrides = true in
def : Contract<"one-shot-bufferize", [
  WithOptions<"test-analysis-only!=true dialect-filter=|sluice", [
    Lowers<"sluice.update", rarely = "memref.{alloc,cast,copy,dim}">
  ]>
] # OneShotBufferizes>;

defvar MathInstructions = "math.{absf,absi,copysign,ctlz,ctpop,cttz,sqrt}";
defvar OptionalMathInstructions = "math.{ceil,floor,fma,roundeven,trunc}";
defvar Formula = !strconcat("arith.* ", MathInstructions, " ", OptionalMathInstructions,
                            " scf.{condition,for,if,while,yield} "
                            "vector.{broadcast,extract,insert,reduction,shape_cast}");

def HostIsBufferized : Fact<"host-buffers", "Host functions take and return buffers">;

#endif // SLUICE_TENSOR_CONTRACTS_TD
