// A file of a back end in the making: no target yet, and a config with the name of a built-in one.

// RUN: sluice-verify %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: sluice-tblgen --gen-registration %s -o %t.inc
// CHECK: [replaces-built-in]
// CHECK: [unselected-pipeline]

// Its pipelines are checked all the same.
// RUN: grep -v '^    Tiles<"vector"' %s | sed 's/, ProductAtMost<.*>\]/]/' > %t.td
// RUN: not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=FIELD
// FIELD: error: 'generic-vectorization' reads the register tiles, which 'cpu_config' does not have

include "Sluice/Sluice.td"

def CPUConfig : LoweringConfig<"cpu_config"> {
  let summary = "Three levels of tiles";
  let fields = [
    Tiles<"workgroup", level = Distribution>,
    Tiles<"cache", level = Cache, optional = true>,
    Tiles<"vector", level = Register>
  ];
  let rules = [ParallelLoopsOnly<Distribution>, ProductAtMost<Register, MaxVectorElements>];
}

def PreVectorize : InjectionPoint<"pre-vectorize", "After all tiling">;

def Matmul : Pipeline<"matmul", config = CPUConfig, steps = [
  Nest<"func.func", [
    TileAndDistributeToWorkgroups<>,
    TileAndFuse<level = Cache>,
    At<PreVectorize>,
    GenericVectorization<>
  ]>,
  Include<Bufferize>
]>;

def CPUMatmul : Strategy<IsContraction, Matmul, Heuristic<"tileForCaches">>;
