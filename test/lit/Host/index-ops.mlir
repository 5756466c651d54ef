// Upstream's lowerings may leave `index` ops. Each encodes like its twin in `arith`.

// RUN: split-file %s %t
// DEFINE: %{encode} = sluice-opt --strip-debuginfo --sluice-bufferize-host --sluice-serialize-artifact
// RUN: %{encode} %t/arith.mlir -o %t/arith.out
// RUN: %{encode} %t/index.mlir -o %t/index.out
// RUN: diff %t/arith.out %t/index.out

//--- arith.mlir
func.func @f(%a: index, %b: index, %n: i8) {
  %0 = arith.addi %a, %b : index
  %1 = arith.subi %a, %b : index
  %2 = arith.muli %a, %b : index
  %3 = arith.andi %a, %b : index
  %4 = arith.ori %a, %b : index
  %5 = arith.xori %a, %b : index
  %6 = arith.minsi %a, %b : index
  %7 = arith.maxsi %a, %b : index
  %8 = arith.minui %a, %b : index
  %9 = arith.maxui %a, %b : index
  %10 = arith.divsi %a, %b : index
  %11 = arith.remsi %a, %b : index
  %12 = arith.floordivsi %a, %b : index
  %13 = arith.ceildivsi %a, %b : index
  %14 = arith.divui %a, %b : index
  %15 = arith.remui %a, %b : index
  %16 = arith.ceildivui %a, %b : index
  %17 = arith.shli %a, %b : index
  %18 = arith.shrui %a, %b : index
  %19 = arith.shrsi %a, %b : index
  %less = arith.cmpi ult, %a, %b : index
  %signed = arith.index_cast %n : i8 to index
  %unsigned = arith.index_castui %n : i8 to index
  return
}

//--- index.mlir
func.func @f(%a: index, %b: index, %n: i8) {
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.and %a, %b
  %4 = index.or %a, %b
  %5 = index.xor %a, %b
  %6 = index.mins %a, %b
  %7 = index.maxs %a, %b
  %8 = index.minu %a, %b
  %9 = index.maxu %a, %b
  %10 = index.divs %a, %b
  %11 = index.rems %a, %b
  %12 = index.floordivs %a, %b
  %13 = index.ceildivs %a, %b
  %14 = index.divu %a, %b
  %15 = index.remu %a, %b
  %16 = index.ceildivu %a, %b
  %17 = index.shl %a, %b
  %18 = index.shru %a, %b
  %19 = index.shrs %a, %b
  %less = index.cmp ult(%a, %b)
  %signed = index.casts %n : i8 to index
  %unsigned = index.castu %n : i8 to index
  return
}
