#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map11 = affine_map<(d0, d1, d2) -> (d2)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x?xi64>, %arg1: tensor<1x?xi64>) -> tensor<1x?x47xf32> {
    %c2_i64 = arith.constant 2 : i64
    %c4_i64 = arith.constant 4 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c47 = arith.constant 47 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c8_i64 = arith.constant 8 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_47_32_torch.float32_1> : tensor<47x32xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_44_torch.float32> : tensor<32x44xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_44_32_torch.float32_1> : tensor<44x32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_44_32_torch.float32> : tensor<44x32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1> : tensor<32x32xf32>
    %cst_12 = arith.constant 0.35355339059327379 : f64
    %cst_13 = arith.constant dense_resource<torch_tensor_16_32_torch.float32_1> : tensor<16x32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_32_torch.float32> : tensor<16x32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_32_torch.float32> : tensor<32x32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_17 = arith.constant 9.9999999999999995E-7 : f64
    %cst_18 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_47_32_torch.float32> : tensor<47x32xf32>
    %cst_20 = arith.constant 3.200000e+01 : f32
    %c32_i64 = arith.constant 32 : i64
    %c16_i64 = arith.constant 16 : i64
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg0, %c1 : tensor<1x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = tensor.empty(%dim) : tensor<1x?x32xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?xi64>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %161 = arith.index_cast %in : i64 to index
      %162 = linalg.index 2 : index
      %163 = arith.cmpi slt, %161, %c47 : index
      cf.assert %163, "index must be smaller than dim size"
      %164 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %164, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_19[%161, %162] : tensor<47x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x32xf32>
    %3 = tensor.empty(%dim) : tensor<?xi64>
    %4 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%3 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %161 = linalg.index 0 : index
      %162 = arith.index_cast %161 : index to i64
      linalg.yield %162 : i64
    } -> tensor<?xi64>
    %dim_21 = tensor.dim %arg1, %c1 : tensor<1x?xi64>
    %5 = tensor.empty(%dim_21) : tensor<1x?xi1>
    %6 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x?xi64>) outs(%5 : tensor<1x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %161 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %161 : i1
    } -> tensor<1x?xi1>
    %7 = tensor.empty() : tensor<1xi64>
    %8 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%7 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_22 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_23 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %9 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %10 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_23, %expanded_22 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%9 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_78: i64, %out: i1):
      %161 = arith.cmpi sle, %in, %in_78 : i64
      linalg.yield %161 : i1
    } -> tensor<1x1x?x?xi1>
    %11 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %10 : tensor<i1>, tensor<1x1x?x?xi1>) outs(%9 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_78: i1, %out: i1):
      %161 = arith.andi %in, %in_78 : i1
      linalg.yield %161 : i1
    } -> tensor<1x1x?x?xi1>
    %dim_24 = tensor.dim %expanded_23, %c3 : tensor<1x1x1x?xi64>
    %12 = tensor.empty(%dim_24) : tensor<1x1x1x?xi1>
    %13 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_23 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%12 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_78: i64, %out: i1):
      %161 = arith.cmpi slt, %in, %c0_i64 : i64
      %162 = arith.addi %in, %c1_i64 : i64
      %163 = arith.select %161, %162, %in : i64
      %164 = arith.index_cast %163 : i64 to index
      %165 = arith.cmpi slt, %in_78, %c0_i64 : i64
      %166 = arith.index_cast %dim_21 : index to i64
      %167 = arith.addi %in_78, %166 : i64
      %168 = arith.select %165, %167, %in_78 : i64
      %169 = arith.index_cast %168 : i64 to index
      %extracted = tensor.extract %6[%164, %169] : tensor<1x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x?xi1>
    %14 = arith.cmpi eq, %dim, %dim_24 : index
    cf.assert %14, "mismatched size for broadcast"
    %15 = linalg.generic {indexing_maps = [#map6, #map4, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %13 : tensor<1x1x?x?xi1>, tensor<1x1x1x?xi1>) outs(%9 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_78: i1, %out: i1):
      %161 = arith.andi %in, %in_78 : i1
      linalg.yield %161 : i1
    } -> tensor<1x1x?x?xi1>
    %16 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %17 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %18 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%17 : tensor<1x1x?x?xi1>) {
    ^bb0(%out: i1):
      %161 = linalg.index 2 : index
      %162 = linalg.index 3 : index
      %163 = arith.cmpi eq, %dim, %c1 : index
      %164 = arith.select %163, %c0, %161 : index
      %165 = arith.select %163, %c0, %162 : index
      %extracted = tensor.extract %15[%c0, %c0, %164, %165] : tensor<1x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x?x?xi1>
    %19 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xf32>
    %20 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%18, %cst_3, %cst_2 : tensor<1x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%19 : tensor<1x1x?x?xf32>) {
    ^bb0(%in: i1, %in_78: f32, %in_79: f32, %out: f32):
      %161 = arith.select %in, %in_78, %in_79 : f32
      linalg.yield %161 : f32
    } -> tensor<1x1x?x?xf32>
    %expanded_25 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [1, %dim, 1] : tensor<?xi64> into tensor<1x?x1xi64>
    %21 = tensor.empty(%dim) : tensor<1x?x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_25 : tensor<1x?x1xi64>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %161 = arith.sitofp %in : i64 to f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %23 = tensor.empty(%dim) : tensor<1x?x4xf32>
    %24 = linalg.generic {indexing_maps = [#map10, #map11, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %cst_18 : tensor<1x?x1xf32>, tensor<4xf32>) outs(%23 : tensor<1x?x4xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x4xf32>
    %concat = tensor.concat dim(2) %24, %24 : (tensor<1x?x4xf32>, tensor<1x?x4xf32>) -> tensor<1x?x8xf32>
    %dim_26 = tensor.dim %24, %c1 : tensor<1x?x4xf32>
    %25 = tensor.empty(%dim_26) : tensor<1x?x8xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x8xf32>) outs(%25 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.cos %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x8xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x8xf32>) outs(%25 : tensor<1x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.sin %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x8xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %29 = linalg.fill ins(%cst : f32) outs(%21 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%28 : tensor<1x?x32xf32>) outs(%29 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.addf %in, %out : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.divf %in, %cst_20 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.truncf %cst_17 : f64 to f32
      %162 = arith.addf %in, %161 : f32
      linalg.yield %162 : f32
    } -> tensor<1x?x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.rsqrt %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %33 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %35 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_16, %34 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %36 = tensor.empty() : tensor<32x32xf32>
    %transposed = linalg.transpose ins(%cst_15 : tensor<32x32xf32>) outs(%36 : tensor<32x32xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %35 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %37 = tensor.empty(%dim) : tensor<?x32xf32>
    %38 = linalg.fill ins(%cst : f32) outs(%37 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %39 = linalg.matmul ins(%collapsed, %transposed : tensor<?x32xf32>, tensor<32x32xf32>) outs(%38 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_27 = tensor.expand_shape %39 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %40 = arith.cmpi slt, %0, %c0_i64 : i64
    %41 = arith.select %40, %c1_i64, %0 : i64
    %42 = arith.extui %40 : i1 to i64
    %43 = arith.addi %42, %c1_i64 : i64
    %44 = arith.muli %41, %c8_i64 : i64
    %45 = arith.cmpi sle, %43, %c1_i64 : i64
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %46 = arith.muli %0, %c32_i64 : i64
    %47 = arith.divsi %46, %44 : i64
    %48 = arith.select %40, %47, %0 : i64
    %from_elements = tensor.from_elements %c1_i64, %48, %47, %c8_i64 : tensor<4xi64>
    %reshape = tensor.reshape %expanded_27(%from_elements) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x4x8xf32>
    %49 = arith.index_cast %48 : i64 to index
    %50 = tensor.empty(%49) : tensor<1x4x?x8xf32>
    %transposed_28 = linalg.transpose ins(%reshape : tensor<1x?x4x8xf32>) outs(%50 : tensor<1x4x?x8xf32>) permutation = [0, 2, 1, 3] 
    %51 = tensor.empty() : tensor<32x16xf32>
    %transposed_29 = linalg.transpose ins(%cst_14 : tensor<16x32xf32>) outs(%51 : tensor<32x16xf32>) permutation = [1, 0] 
    %52 = tensor.empty(%dim) : tensor<?x16xf32>
    %53 = linalg.fill ins(%cst : f32) outs(%52 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %54 = linalg.matmul ins(%collapsed, %transposed_29 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%53 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %expanded_30 = tensor.expand_shape %54 [[0, 1], [2]] output_shape [1, %dim, 16] : tensor<?x16xf32> into tensor<1x?x16xf32>
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %55 = arith.muli %0, %c16_i64 : i64
    %56 = arith.divsi %55, %44 : i64
    %57 = arith.select %40, %56, %0 : i64
    %from_elements_31 = tensor.from_elements %c1_i64, %57, %56, %c8_i64 : tensor<4xi64>
    %reshape_32 = tensor.reshape %expanded_30(%from_elements_31) : (tensor<1x?x16xf32>, tensor<4xi64>) -> tensor<1x?x2x8xf32>
    %58 = arith.index_cast %57 : i64 to index
    %59 = tensor.empty(%58) : tensor<1x2x?x8xf32>
    %transposed_33 = linalg.transpose ins(%reshape_32 : tensor<1x?x2x8xf32>) outs(%59 : tensor<1x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_34 = linalg.transpose ins(%cst_13 : tensor<16x32xf32>) outs(%51 : tensor<32x16xf32>) permutation = [1, 0] 
    %60 = linalg.matmul ins(%collapsed, %transposed_34 : tensor<?x32xf32>, tensor<32x16xf32>) outs(%53 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %expanded_35 = tensor.expand_shape %60 [[0, 1], [2]] output_shape [1, %dim, 16] : tensor<?x16xf32> into tensor<1x?x16xf32>
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %reshape_36 = tensor.reshape %expanded_35(%from_elements_31) : (tensor<1x?x16xf32>, tensor<4xi64>) -> tensor<1x?x2x8xf32>
    %transposed_37 = linalg.transpose ins(%reshape_36 : tensor<1x?x2x8xf32>) outs(%59 : tensor<1x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %expanded_38 = tensor.expand_shape %26 [[0], [1, 2], [3]] output_shape [1, 1, %dim_26, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %expanded_39 = tensor.expand_shape %27 [[0], [1, 2], [3]] output_shape [1, 1, %dim_26, 8] : tensor<1x?x8xf32> into tensor<1x1x?x8xf32>
    %61 = arith.cmpi eq, %49, %dim_26 : index
    cf.assert %61, "mismatched size for broadcast"
    %62 = linalg.generic {indexing_maps = [#map6, #map12, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_28, %expanded_38 : tensor<1x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%50 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x8xf32>
    %extracted_slice = tensor.extract_slice %transposed_28[0, 0, 0, 0] [1, 4, %49, 4] [1, 1, 1, 1] : tensor<1x4x?x8xf32> to tensor<1x4x?x4xf32>
    %extracted_slice_40 = tensor.extract_slice %transposed_28[0, 0, 0, 4] [1, 4, %49, 4] [1, 1, 1, 1] : tensor<1x4x?x8xf32> to tensor<1x4x?x4xf32>
    %63 = tensor.empty(%49) : tensor<1x4x?x4xf32>
    %64 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_40 : tensor<1x4x?x4xf32>) outs(%63 : tensor<1x4x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.negf %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x4xf32>
    %concat_41 = tensor.concat dim(3) %64, %extracted_slice : (tensor<1x4x?x4xf32>, tensor<1x4x?x4xf32>) -> tensor<1x4x?x8xf32>
    %dim_42 = tensor.dim %64, %c2 : tensor<1x4x?x4xf32>
    %65 = arith.cmpi eq, %dim_42, %dim_26 : index
    cf.assert %65, "mismatched size for broadcast"
    %66 = tensor.empty(%dim_42) : tensor<1x4x?x8xf32>
    %67 = linalg.generic {indexing_maps = [#map6, #map12, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_41, %expanded_39 : tensor<1x4x?x8xf32>, tensor<1x1x?x8xf32>) outs(%66 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x8xf32>
    %68 = arith.cmpi eq, %49, %dim_42 : index
    cf.assert %68, "mismatched size for broadcast"
    %69 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %67 : tensor<1x4x?x8xf32>, tensor<1x4x?x8xf32>) outs(%50 : tensor<1x4x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.addf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x8xf32>
    %70 = arith.cmpi eq, %58, %dim_26 : index
    cf.assert %70, "mismatched size for broadcast"
    %71 = linalg.generic {indexing_maps = [#map6, #map12, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_33, %expanded_38 : tensor<1x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%59 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x2x?x8xf32>
    %extracted_slice_43 = tensor.extract_slice %transposed_33[0, 0, 0, 0] [1, 2, %58, 4] [1, 1, 1, 1] : tensor<1x2x?x8xf32> to tensor<1x2x?x4xf32>
    %extracted_slice_44 = tensor.extract_slice %transposed_33[0, 0, 0, 4] [1, 2, %58, 4] [1, 1, 1, 1] : tensor<1x2x?x8xf32> to tensor<1x2x?x4xf32>
    %72 = tensor.empty(%58) : tensor<1x2x?x4xf32>
    %73 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_44 : tensor<1x2x?x4xf32>) outs(%72 : tensor<1x2x?x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.negf %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x2x?x4xf32>
    %concat_45 = tensor.concat dim(3) %73, %extracted_slice_43 : (tensor<1x2x?x4xf32>, tensor<1x2x?x4xf32>) -> tensor<1x2x?x8xf32>
    %dim_46 = tensor.dim %73, %c2 : tensor<1x2x?x4xf32>
    %74 = arith.cmpi eq, %dim_46, %dim_26 : index
    cf.assert %74, "mismatched size for broadcast"
    %75 = tensor.empty(%dim_46) : tensor<1x2x?x8xf32>
    %76 = linalg.generic {indexing_maps = [#map6, #map12, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_45, %expanded_39 : tensor<1x2x?x8xf32>, tensor<1x1x?x8xf32>) outs(%75 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x2x?x8xf32>
    %77 = arith.cmpi eq, %58, %dim_46 : index
    cf.assert %77, "mismatched size for broadcast"
    %78 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %76 : tensor<1x2x?x8xf32>, tensor<1x2x?x8xf32>) outs(%59 : tensor<1x2x?x8xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.addf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x2x?x8xf32>
    %expanded_47 = tensor.expand_shape %78 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %58, 8] : tensor<1x2x?x8xf32> into tensor<1x2x1x?x8xf32>
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %79 = tensor.empty(%dim) : tensor<1x2x2x?x8xf32>
    %80 = linalg.generic {indexing_maps = [#map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%79 : tensor<1x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 3 : index
      %163 = linalg.index 4 : index
      %164 = arith.cmpi eq, %58, %c1 : index
      %165 = arith.select %164, %c0, %162 : index
      %extracted = tensor.extract %expanded_47[%c0, %161, %c0, %165, %163] : tensor<1x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x8xf32>
    %collapsed_48 = tensor.collapse_shape %80 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x8xf32> into tensor<1x4x?x8xf32>
    %expanded_49 = tensor.expand_shape %transposed_37 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %58, 8] : tensor<1x2x?x8xf32> into tensor<1x2x1x?x8xf32>
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %81 = linalg.generic {indexing_maps = [#map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%79 : tensor<1x2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 3 : index
      %163 = linalg.index 4 : index
      %164 = arith.cmpi eq, %58, %c1 : index
      %165 = arith.select %164, %c0, %162 : index
      %extracted = tensor.extract %expanded_49[%c0, %161, %c0, %165, %163] : tensor<1x2x1x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x8xf32>
    %collapsed_50 = tensor.collapse_shape %81 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x8xf32> into tensor<1x4x?x8xf32>
    %82 = tensor.empty(%dim) : tensor<1x4x8x?xf32>
    %transposed_51 = linalg.transpose ins(%collapsed_48 : tensor<1x4x?x8xf32>) outs(%82 : tensor<1x4x8x?xf32>) permutation = [0, 1, 3, 2] 
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %83 = tensor.empty(%dim) : tensor<1x4x?x8xf32>
    %84 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%83 : tensor<1x4x?x8xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 2 : index
      %163 = linalg.index 3 : index
      %164 = arith.cmpi eq, %49, %c1 : index
      %165 = arith.select %164, %c0, %162 : index
      %extracted = tensor.extract %69[%c0, %161, %165, %163] : tensor<1x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x8xf32>
    %collapsed_52 = tensor.collapse_shape %84 [[0, 1], [2], [3]] : tensor<1x4x?x8xf32> into tensor<4x?x8xf32>
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %85 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%82 : tensor<1x4x8x?xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 2 : index
      %163 = linalg.index 3 : index
      %164 = arith.cmpi eq, %dim, %c1 : index
      %165 = arith.select %164, %c0, %163 : index
      %extracted = tensor.extract %transposed_51[%c0, %161, %162, %165] : tensor<1x4x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x8x?xf32>
    %collapsed_53 = tensor.collapse_shape %85 [[0, 1], [2], [3]] : tensor<1x4x8x?xf32> into tensor<4x8x?xf32>
    %86 = tensor.empty(%dim, %dim) : tensor<4x?x?xf32>
    %87 = linalg.fill ins(%cst : f32) outs(%86 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %88 = linalg.batch_matmul ins(%collapsed_52, %collapsed_53 : tensor<4x?x8xf32>, tensor<4x8x?xf32>) outs(%87 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %89 = arith.muli %0, %c4_i64 : i64
    %90 = arith.select %40, %c4_i64, %89 : i64
    %91 = arith.muli %90, %0 : i64
    %92 = arith.select %40, %c4_i64, %91 : i64
    %93 = arith.select %40, %43, %42 : i64
    %94 = arith.cmpi sle, %93, %c1_i64 : i64
    cf.assert %94, "must have at most one inferred (negative) dimension"
    %95 = arith.muli %89, %0 : i64
    %96 = arith.divsi %95, %92 : i64
    %97 = arith.select %40, %96, %0 : i64
    %from_elements_54 = tensor.from_elements %c1_i64, %c4_i64, %97, %97 : tensor<4xi64>
    %reshape_55 = tensor.reshape %88(%from_elements_54) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<1x4x?x?xf32>
    %98 = arith.index_cast %97 : i64 to index
    %99 = tensor.empty(%98, %98) : tensor<1x4x?x?xf32>
    %100 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_55 : tensor<1x4x?x?xf32>) outs(%99 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.truncf %cst_12 : f64 to f32
      %162 = arith.mulf %in, %161 : f32
      linalg.yield %162 : f32
    } -> tensor<1x4x?x?xf32>
    %101 = arith.cmpi eq, %98, %dim : index
    cf.assert %101, "mismatched size for broadcast"
    cf.assert %101, "mismatched size for broadcast"
    %102 = linalg.generic {indexing_maps = [#map6, #map12, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%100, %20 : tensor<1x4x?x?xf32>, tensor<1x1x?x?xf32>) outs(%99 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.addf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x?xf32>
    %103 = tensor.empty(%98) : tensor<1x4x?xi64>
    %104 = linalg.fill ins(%c0_i64 : i64) outs(%103 : tensor<1x4x?xi64>) -> tensor<1x4x?xi64>
    %105 = tensor.empty(%98) : tensor<1x4x?xf32>
    %106 = linalg.fill ins(%cst_0 : f32) outs(%105 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %107:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%102 : tensor<1x4x?x?xf32>) outs(%106, %104 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_78: i64):
      %161 = linalg.index 3 : index
      %162 = arith.index_cast %161 : index to i64
      %163 = arith.maximumf %in, %out : f32
      %164 = arith.cmpf ogt, %in, %out : f32
      %165 = arith.select %164, %162, %out_78 : i64
      linalg.yield %163, %165 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded_56 = tensor.expand_shape %107#0 [[0], [1], [2, 3]] output_shape [1, 4, %98, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %108 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102, %expanded_56 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%99 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.subf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x?xf32>
    %109 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<1x4x?x?xf32>) outs(%99 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.exp %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x?xf32>
    %110 = tensor.empty(%98) : tensor<1x4x?x1xf32>
    %111 = linalg.fill ins(%cst : f32) outs(%110 : tensor<1x4x?x1xf32>) -> tensor<1x4x?x1xf32>
    %112 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%109 : tensor<1x4x?x?xf32>) outs(%111 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.addf %in, %out : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x1xf32>
    %113 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %112 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%99 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.divf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %114 = tensor.empty(%dim, %dim) : tensor<1x4x?x?xf32>
    %115 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%114 : tensor<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 2 : index
      %163 = linalg.index 3 : index
      %164 = arith.cmpi eq, %98, %c1 : index
      %165 = arith.select %164, %c0, %162 : index
      %166 = arith.select %164, %c0, %163 : index
      %extracted = tensor.extract %113[%c0, %161, %165, %166] : tensor<1x4x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %94, "must have at most one inferred (negative) dimension"
    %from_elements_57 = tensor.from_elements %c4_i64, %97, %97 : tensor<3xi64>
    %reshape_58 = tensor.reshape %115(%from_elements_57) : (tensor<1x4x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %16, "unimplemented: dynamic negative broadcast sizes"
    %116 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%83 : tensor<1x4x?x8xf32>) {
    ^bb0(%out: f32):
      %161 = linalg.index 1 : index
      %162 = linalg.index 2 : index
      %163 = linalg.index 3 : index
      %164 = arith.cmpi eq, %dim, %c1 : index
      %165 = arith.select %164, %c0, %162 : index
      %extracted = tensor.extract %collapsed_50[%c0, %161, %165, %163] : tensor<1x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x8xf32>
    %collapsed_59 = tensor.collapse_shape %116 [[0, 1], [2], [3]] : tensor<1x4x?x8xf32> into tensor<4x?x8xf32>
    %117 = arith.cmpi eq, %97, %0 : i64
    cf.assert %117, "mismatching contracting dimension"
    %118 = tensor.empty(%98) : tensor<4x?x8xf32>
    %119 = linalg.fill ins(%cst : f32) outs(%118 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %120 = linalg.batch_matmul ins(%reshape_58, %collapsed_59 : tensor<4x?x?xf32>, tensor<4x?x8xf32>) outs(%119 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %expanded_60 = tensor.expand_shape %120 [[0, 1], [2], [3]] output_shape [1, 4, %98, 8] : tensor<4x?x8xf32> into tensor<1x4x?x8xf32>
    %121 = tensor.empty(%98) : tensor<1x?x4x8xf32>
    %transposed_61 = linalg.transpose ins(%expanded_60 : tensor<1x4x?x8xf32>) outs(%121 : tensor<1x?x4x8xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %122 = arith.muli %97, %c32_i64 : i64
    %123 = arith.divsi %122, %41 : i64
    %124 = arith.select %40, %123, %0 : i64
    %from_elements_62 = tensor.from_elements %c1_i64, %124, %123 : tensor<3xi64>
    %reshape_63 = tensor.reshape %transposed_61(%from_elements_62) : (tensor<1x?x4x8xf32>, tensor<3xi64>) -> tensor<1x?x32xf32>
    %transposed_64 = linalg.transpose ins(%cst_11 : tensor<32x32xf32>) outs(%36 : tensor<32x32xf32>) permutation = [1, 0] 
    %collapsed_65 = tensor.collapse_shape %reshape_63 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %125 = arith.index_cast %124 : i64 to index
    %126 = tensor.empty(%125) : tensor<?x32xf32>
    %127 = linalg.fill ins(%cst : f32) outs(%126 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %128 = linalg.matmul ins(%collapsed_65, %transposed_64 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%127 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_66 = tensor.expand_shape %128 [[0, 1], [2]] output_shape [1, %125, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %129 = arith.cmpi eq, %dim, %125 : index
    cf.assert %129, "mismatched size for broadcast"
    %130 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %expanded_66 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.addf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%131 : tensor<1x?x32xf32>) outs(%29 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.addf %in, %out : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.divf %in, %cst_20 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %134 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%133 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.truncf %cst_17 : f64 to f32
      %162 = arith.addf %in, %161 : f32
      linalg.yield %162 : f32
    } -> tensor<1x?x1xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.rsqrt %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %135 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %137 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_10, %136 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %138 = tensor.empty() : tensor<32x44xf32>
    %transposed_67 = linalg.transpose ins(%cst_9 : tensor<44x32xf32>) outs(%138 : tensor<32x44xf32>) permutation = [1, 0] 
    %collapsed_68 = tensor.collapse_shape %137 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %139 = tensor.empty(%dim) : tensor<?x44xf32>
    %140 = linalg.fill ins(%cst : f32) outs(%139 : tensor<?x44xf32>) -> tensor<?x44xf32>
    %141 = linalg.matmul ins(%collapsed_68, %transposed_67 : tensor<?x32xf32>, tensor<32x44xf32>) outs(%140 : tensor<?x44xf32>) -> tensor<?x44xf32>
    %expanded_69 = tensor.expand_shape %141 [[0, 1], [2]] output_shape [1, %dim, 44] : tensor<?x44xf32> into tensor<1x?x44xf32>
    %142 = tensor.empty(%dim) : tensor<1x?x44xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69 : tensor<1x?x44xf32>) outs(%142 : tensor<1x?x44xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.negf %in : f32
      %162 = math.exp %161 : f32
      %163 = arith.addf %162, %cst_1 : f32
      %164 = arith.divf %cst_1, %163 : f32
      linalg.yield %164 : f32
    } -> tensor<1x?x44xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69, %143 : tensor<1x?x44xf32>, tensor<1x?x44xf32>) outs(%142 : tensor<1x?x44xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x44xf32>
    %transposed_70 = linalg.transpose ins(%cst_8 : tensor<44x32xf32>) outs(%138 : tensor<32x44xf32>) permutation = [1, 0] 
    %145 = linalg.matmul ins(%collapsed_68, %transposed_70 : tensor<?x32xf32>, tensor<32x44xf32>) outs(%140 : tensor<?x44xf32>) -> tensor<?x44xf32>
    %expanded_71 = tensor.expand_shape %145 [[0, 1], [2]] output_shape [1, %dim, 44] : tensor<?x44xf32> into tensor<1x?x44xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %expanded_71 : tensor<1x?x44xf32>, tensor<1x?x44xf32>) outs(%142 : tensor<1x?x44xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x44xf32>
    %147 = tensor.empty() : tensor<44x32xf32>
    %transposed_72 = linalg.transpose ins(%cst_7 : tensor<32x44xf32>) outs(%147 : tensor<44x32xf32>) permutation = [1, 0] 
    %collapsed_73 = tensor.collapse_shape %146 [[0, 1], [2]] : tensor<1x?x44xf32> into tensor<?x44xf32>
    %148 = linalg.matmul ins(%collapsed_73, %transposed_72 : tensor<?x44xf32>, tensor<44x32xf32>) outs(%38 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %expanded_74 = tensor.expand_shape %148 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %expanded_74 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.addf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149 : tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%150 : tensor<1x?x32xf32>) outs(%29 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.addf %in, %out : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.divf %in, %cst_20 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = arith.truncf %cst_17 : f64 to f32
      %162 = arith.addf %in, %161 : f32
      linalg.yield %162 : f32
    } -> tensor<1x?x1xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x?x1xf32>) outs(%21 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %161 = math.rsqrt %in : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x1xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %154 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %156 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %155 : tensor<32xf32>, tensor<1x?x32xf32>) outs(%1 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_78: f32, %out: f32):
      %161 = arith.mulf %in, %in_78 : f32
      linalg.yield %161 : f32
    } -> tensor<1x?x32xf32>
    %157 = tensor.empty() : tensor<32x47xf32>
    %transposed_75 = linalg.transpose ins(%cst_5 : tensor<47x32xf32>) outs(%157 : tensor<32x47xf32>) permutation = [1, 0] 
    %collapsed_76 = tensor.collapse_shape %156 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %158 = tensor.empty(%dim) : tensor<?x47xf32>
    %159 = linalg.fill ins(%cst : f32) outs(%158 : tensor<?x47xf32>) -> tensor<?x47xf32>
    %160 = linalg.matmul ins(%collapsed_76, %transposed_75 : tensor<?x32xf32>, tensor<32x47xf32>) outs(%159 : tensor<?x47xf32>) -> tensor<?x47xf32>
    %expanded_77 = tensor.expand_shape %160 [[0, 1], [2]] output_shape [1, %dim, 47] : tensor<?x47xf32> into tensor<1x?x47xf32>
    return %expanded_77 : tensor<1x?x47xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_47_32_torch.float32_1: "0x0400000028B7D93CFDF17B3EA2631F3EB747363DAFE1B8BDA5A71D3DF27E693CC969293EDD5D38BE1E9322BE214157BD135BAC3EFEB4913DF1AAB53EB9CFC53C96F628BD45864CBEE97293BC1BDF4EBD9B5452BE64AF313ED5A2893E4F5BDFBA122E443E4561833EE46E07BE0F0C583D535DB1BEA09CC9BDC1BE4DBE035103BEA7DB26BDF96CD43DE3F69ABCD9F3A33DC9808BBC21951BBD9A471C3EBC70AFBD2245C13DFD25A5BDCFE1ECBDB598C5BDBDEBCD3CA08624BEF6A3033D55231CBEBB0B1BBED5D02D3E83B2BEBDAAD87B3E3885B8BE395A3D3EDBFD2E3E7D5ABD3D9F92743D13D7863D05E66D3E247721BEBD2B1DBE2907143CBD9E43BE83918B3DB4ABA13DE030613DDCEB5C3E934AA13E8DDAD03CF434A93CD1738D3D2AD903BEA736CD3D229F89BD3475E73CE61C3DBEBC1C443D9DFA063D8E84353E71710BBD7D574C3E5425A13D54B41ABEFB4BE43B66898D3EB70B7C3CF70D143E989AD33E587499BDAC262ABD9BC76C3EE4F8523E311099BD85B0EBBCDA0A75BE2638BABDCF1C263EE0F5C03DB272813E94886BBEF7A2863E1090093EFB750A3EFE66D7BDB74D1D3E2F0AAC3D1AABE93D709F80BE7732D23EDECD5DBD9E3F6DBE49AEA73DC37A63BE547E243D39790B3EB6DEB7BC52F27E3DFADC64BEEC89E4BDA72B823C9CC5BF3DAD622C3D2F1A5E3E53D538BE32F0FA3D499A8E3D504C0B3DE86C18BE960387BD44C2ADBD6CC1013EA114843E3152043D375BC7BDFA39893D455B163E7D97D73D3FEE20BD704EC93DA54652BD08F4173DEB92863D87EA61BE52D60C3C88E7863E963706BD18DF253DD57D2B3EE4468B3D2836553DBEAA1ABE19046EBE74AD9F3D958E383E47E7E93A94E0703E0A7387BE9B36823EB8D2773D3A288C3D4ADB263E43F1EE3EF5251C3EACA19ABDB7E76D3E56E87DBE970BA43E8EA86F3D250EE83CD53E8CBE9C1FB6BE82DD9FBEA2A8873EEFDB2D3EC5864A3DFDCB6D3D78D1133EF636C4BDCE533DBE2B6E9ABEFA404B3E3E33063EB1FE813C8EF095BEF11E283BDBB6043E3C7F5DBE4D872A3E929E43BDB8C69CBDA1B7653CE576F3BDB5DAA6BE0C4A46BE011CDE3DAABCAF3E80F457BD9E03AA3E1AFC64BE2B95753E69F9EE3CDD99B6BEECDFB23CF6DB993EA92B4BBEF9ECE7BD5A8D6A3E604E2F3D5521EDBEDD6CEB3DEDEEEABDA0D5FCBB5D3B82BCCD074FBEB39782BD2CDDE1BC91AE1BBE7D3428BD715A2A3E53DB453D77BBEABE37D5FB3D4B5AB5BD6BC13F3E1C2CE63D20DF8CBDFAD4A13E0DA9813EDF9CB23CEB0241BE72888DBD4B8520BD6DF286BE943840BE381218BE4DBC5FBE55EEC53DB928D1BD675B0D3EF158B3BDA28853BE69FE4B3E02C6E43D211182BB647DDE3DF6B5FDBEC0B30FBDAEBD1FBD57390D3E9EBBA63EF33C09BE6A17433E098F08BE681A933E6D0BB93D57BD5F3DA24F893D421C80BD1E8439BCC5D0823E58D220BCCFCF2E3E89E59ABD7C99C6BCEF13D63DB99E943D8C39D3BCB333303DDD82813EE8E4AFBE548A293D8466AC3D0B13BF3E998C873E46B7163D67A098BE6061FDBC269F803C7528EABC18DAE6BD4C2B3FBE6F07D83E84548FBE048F69BE60B82FBE1BF5853E777B6E3DB72D0EBEFEBC203DC456523EBB1E85BE949A1FBD74ABD23E42DBBC3E990FE83D604865BD83E2F43DD90670BD248BAE3DA6E041BE94F8673EA4C64CBEA1C5ADBD70A616BCCF6BA43D1FA787BEA8D3283D5974BBBC0E03083EB94A65BE497BA6BE70581BBEE087783EFE002FBAB46DD5BC7C9CEF3D3AF382BD0128BE3D9E7978BED6D5B1BD433B03BED243E13D869F4BBD0E9171BE44FCF83DC7659FBC5A95EE3C4F5FC0BC0AA40A3C54C2F13DFE51313ECCB3443B9C6751BCAECC75BB7489F0BD766E5DBE7FAD88BE2D073A3B3A4E253EB942823ED91B4A3E771CF43D8DCA48BD509F36BEFFDDD43D07377ABE62E334BD463B3FBDACEC813D33BBEF3D194063BEC0B6D73DEEAB46BEDB2669BE617226BED40824BC9F3A84BD5ACEDC3DD660533D3EF32FBE3D818BBE6293ABBE792406BE22F0C7BC776697BE9E9C88BEF0784D3EB1EF02BD2091083D329CD8BE3F51953D71022B3EB3A182BD8814EA3E1B3B163DC0AD8EBD7A6B2F3EDEB6573DBE23293E938B893E440A133DE6AD733EDC2D873D86744DBECE34C13E9C57503EB06F88BD991BA6BC1340C4BDD4B97A3E57DC73BE85948DBEBA78803E2909543D001A0A3EA51D603D21BD363EF95E5EBD7B7B7B3E5FF070BEA91C22BEFA10B5BD52D18A3E0F8A743E5172473ECAADCBBEE6CCB53EBE0A88BEE27ED3BD3D288BBE864014BE98500ABE481E553D4C41E13DF361A1BE77C1AFBE9D70E3BD74461BBD34792C3E8B2016BE9F239DBE5F493F3D71E291BDAF2A163E4D1CCC3CC1E09ABDB65A393E5FAB57BD4AA48A3EAFC743BECBCD9C3EA307A13D78F9DABDA15D9F3D9AA6623ED5E093BDF43A81BEB26C87BEFBA33E3E54749DBDDED18B3DCA3B3BBDD4DA813E907805BD58B971BEF3E24C3EE02BBEBE6533F63D78E5D1BD2B69453E6795A2BE3BA122BEF1157EBE567D1F3E3A40283DCD44543D8D94573EF7A2A23D072C9B3D0467953D94DD96BE704F72BEC48B9EBD27CE7F3D6513243E0D69683DC9823F3D3E07F03D2450B1BD31082CBD44002BBEE7DEAE3E0653C8BEFD7363BB7EE657BEFE5DC53DEE28A93D69D13E3CCE449C3E8818273EEAB9463E515A3C3ED649EB3DACE796BCE27E2DBDD779CF3C859C8EBEE14CC5BD8B2E8B3EF956683D76A3343E16545E3D42D6743B16822BBE7744AA3D95B7573E659A023E9B429EBE1A5B8FBDF50B2B3EA23040BD6251753D3E56BA3ED10F64BE5C4C88BDE5321DBE7BFF363EA7F86E3D2357DA3D52B28FBE36241CBE1DF73E3D52335B3EB0F037BE6CBCA6BD4360A5BE6FE62C3E38CDB5BE339385BE3B9546BE9458263B94AB783D314FBCBCFBCA9D3E079AE23AF5282E3EEF0C773E62F4FA3D4D07443E7946E13C2362C6BD1B794FBE8936B0BD54CE6EBE24F54DBEB2E4183B98D41DBDDDEEF6BC476393BD23AE5FBE236BDDBDB90CA93D0270F13D5FB8883EB0A447BD3E0523BD900A933DA8B1B33E4A5388BE1CA2ED3DDB464DBE196BC83C47A31D3EB7BE2B3E85D42A3C57A06A3D6F8495BD4138653EB61DB3BE773CBE3D46EE7D3DA68176BE595F16BD8F2B1C3E1AD055BD0C0F103EB745803D921B1A3E6EE8C0BC9A0B133E2EE4743E8F62303E74672A3D846A403E8892A73DE20594BEAE1111BE5CD118BE4405133D10ED03BE995C83BE2132AB3DB1C732BD7E2950BEE1C51F3E79C9D5BE959A3ABD608B7A3CB266323E2255A23CF3578B3EA3E7AEBC0DCD4ABE1B55DBBE63803BBE5AE4CDBDBFBB44BDB07553BE13D6DD3C3561883E252592BD2496CFBD1517BF3D77EE80BD6F519E3C839B99BD2694EEBD54AF413EF639C6BCFD173B3D3B9D34BDDDD08EBC6814B2BE4AB9933E755244BD2F0C963E0A663CBEEFC7983EC72682BED42934BE8E5274BD0BAFB5BD3C396CBE8BA9EC3CB6BAA83EF9AEC43D930071BE07D23CBEB5D588BED64FC2BD437353BDB8126F3CC7C73DBDF002E13CE376B93B77B284BD49ACD83DC5F33D3C6A3F83BE573679BEE927CFBD1AC3E2BD5869BC3DCB3529BDA96AEDBDF149363D756AADBB72BF863EC31852BC613C5BBE69862F3D3539343E66AD183E598530BEF1AAAFBD81DB783C8EDE183E4F60273DFA920A3E09086B3E0DC9203E792C07BEA8F5D73D95F801BF987B433D697D173E0A84D6BC1FFBA63CFDB945BDDEDB2D3E5423AABE538EC3BC881DA3BE2F593D3E7FDF93BE090E49BDDC3B85BC8326113E9DC975BD91C210BECA9C333E03621D3CDBE9073E1266A4BD13B04FBEFF53C6BADA61783E55CD85BE3514F33DAB528BBE6BD1053EA554D4BDCAFA7D3D0520803D8D411B3E0A77D33D5C859CBEE7D5A83DF563CA3D4298913EFC8C99BE4AADC73CF847C7BD8C98C8BBB777943EBDB1793ED7A8FB3DED22FD3D3FB34F3EC3DB4DBEEF34373EDF5A44BE294BBABD49EEFA3D63A6833E0B04F43D3C5A4DBE2DC146BEA983803E70B29CBD17FDDCBD9BD719BEF9143E3ECD76E9BDB395693EF8ADBF3D9A91EC3D604964BD8A1D30BEFB1D003E28EACCBD16CC9DBEE7EF4CBE601CB13D227A793E04098E3D547DB53E9CB31B3E341AC1BD45F1BEBCAE4576BE3B4CB83D1ECC50BE90A8823D1087A0BCDEF710BE8F235E3D6EE30ABE525043BE20FA01BE370474BDBFF287BD5E01B43CAE915CBE77A6793E2D1D133E4CD7AFBE328F9EBD27BBF5BD831D3DBE2055983D1B5A923D11E1ED3D114D783D853862BC8F7B293E90D1063EE44BAA3D484BAFBBDD7D323E3FB1B1BE426514BE3FDF35BE940AB63EC4878E3D22FDA6BD7028DE3C5F983C3CD81D2F3ECAF8683EAEC48FBE293EF93D3041A13EAC669FBDD71519BEDB98A33E0D77453EFA5EEB3D811F243D3BE01EBE44939E3E8775FFBDF566403E479DD33DD54F4FBD0B12E73DCA8978BD9D5F2BBDFDF64ABCE92AA1BEE390E43DDA680F3CA9AC863E264C4E3E252BAA3E2349E33E690D553EFCD2ABBE8D48B7BD79F10F3EBC03B7BEBED6313D474216BCF46529BEBFAF633DFAE93C3D834492BC5F1BB5BD822D9F3D26509C3EED8D7EBDB332B3BD7E43BB3DFE1AA03E7F045A3D018822BD492EE33DDC17EE3D022364BEA376693D9831FDBE875E563DF1B8C63D60826C3D9C26793EA8441D3EEBCA3B3E9E273ABD4754353E3584743E63041FBEE7156D3E78D5753E347F3E3C3F7B5D3EC61B2FBE881A1D3DBBC2E4BB136D28BC2C1B993DFEB32A3E51765ABC5EFC7D3D16A16A3EDDD53ABE7150C63E674FA43DD968593E470286BD9C8A9E3DA723813EA5CD8A3DC71714BEB68884BDD1BA963D685A8BBED0C6E3BE332902BFC6AD743E58FA943DB372B93EF5225DBD3889103D6945EF3C20D15A3D058D193EB0AB90BDEA389FBC54A8E9BDC5B74E3E5B8C8ABD0FE5CB3DDCEFA4BDFA73AD3D53C3BF3DD33C613EA291BD3D4F16EC3C03D8ACBDA5A3B8BD4724463E8B0618BD0F09DCBDD16CF43CF6B1E8BD519453BD35A440BDE80F81BEC7FD05BE893FBABD529693BDBD5D003E5A5C2FBD2D5ED3BE3841B8BD2CF9B9BE5227AE3D902EA2BECE07F63DA761CFBD1C0C9EBD57E951BD1A0A953E5EAE2D3ED141B63E89C1343D677FAFBD276D4B3D71E5D73D921434BE9864D1BE79568CBC7DA23F3E33D148BE2F13943C5E7F073EA95AADBDA95B623E8CA085BC57ADA33ED891EEBC48D8FC3CF0A02EBC391807BEFA3297BD8856A43C74266DBE25C294BD834C273EAA5AF03B3F2C50BE116914BE06ACFABA4898873D0DB281BE15098FBDE3CBD9BC486160BE7F788C3E12263B3DE32532BD930797BEA145C83D1FD7F43D36663E3E7C8137BE647F51BE8605613E45C23BBD95619CBE63B87E3D71F558BE32B64B3E8FE6C13E5837213E3DBFCE3D32C805BE0EC37D3D5C628CBE490AF5BDF5BEA5BE5DC513BEE3DAA33E5CA2C03D02AFF2BD56E4733EFA584E3D3E7F1A3CCADFF0BD0C5AAE3E552D3D3E5FAA963C24F3693EC696303E3C538A3ED9B502BDD5D5AA3EBEBDBBBD8F793ABE8801093C85EAE6BD8DE5ACBD6AF808BE2A8B78BD5B6B453DA9702A3CC672D13CF66B4FBECEDB4B3E3778E43D9834D53D75FF97BEAB6D5C3E1552393EA79E523E7EEDADBDD2C128BE6A871E3EECCF1EBDDD9421BEE9C9B0BD01862F3EE8A2BABCE2C5BDBEF236743E911F203E6403983E1E9FEBBDD4EC623DB2299F3E660134BE76E60A3E17844BBB3403AFBDAF711E3E516C103E6A2CA6BD9074323E18A18D3DC59B60BEE509E33DC5BC71BD2296F63DE7FBB63DC6DA02BEF6A98A3D928906BDEC93F2BED2380BBF9AF3EF3DB19510BE3E450B3EE179A7BDC32494BED1C9F43D56EF0EBDD55CCFBE166D303EFB2F9B3D8CA6E43CB32DE73D04A8BDBC96B3D93DE137B03DEC80413EE01F8EBD042AAC3A508B85BD0A37F7BD953E49BDF92B27BED29EF83C97C7C3BEAF731E3E812C71BD4B395DBD82A0F0BCA1D3C3BDDC019CBEB39FED3E49C290BE168B73BDA6F3933E75A34D3EA76A8E3E507DB8BB1B0187BDDA1FFF3D11B1643E9B1A6FBD7B4E773C2FC3343DD44EA3BABFEB423D5EFCF73D2E20933DDBB69D3D495985BE572CFE3DA12BA83E351A1FBE90D4503ED88D6EBD48D2203DCEA792BDEA3F16BC17A98D3C723E80BE319C81BD2B0097BD99903B3C64912CBC1E96953ECE798DBD53E9E33B8C4976BE8088A0BCF00B9C3DB6A0433D2E05EFBD8AEFB7BDD52A2CBED58B783E4C032FBDC440AB3EA3BDAF3E5B42833D11AE883EC0D84F3ECCFD4E3E13FE10BE87693DBE762311BE3D4386BEF4DEA93E63782C3E4782173DA008193E93BDA2BD5ACFC03D3798223E469D973C8E079C3D8EC5E83C212549BD2B9209BE60F582BD9D51E53CF8C38EBE3022AE3E48ECA1BDCBA7ECBDB7354FBDE753C83C8011043E48C78EBE018B1BBE6750D23D74D4B8BD5CB0FDBCD983053E41B7CFBD7309EA3DA4A9AC3D0D51243D6FC0333EA85EA73DC05EC93E9EADD2BC04E3C0BD88B0C9BDFB11A7BD1A3211BEBC572EBE53785F3D37AE02BE8C29C53E1657FCBDCFDC6EBE0C4284BEE0127DBD2DE1E9BC92F9193D95C7193EC035C43EB402A5BE2D77F73C1934C73E17FD733EA59E213E67FF173EC6065DBC09BE8BBD0F0D2CBE2F363EBD83CAA7BC9C8AF7BDDF180E3E3C80853D0D040DBE48F79A3E1368D63CE0B6B4BD77F27EBE53CA583E9D0928BD11A24B3ED3315FBE31EB3ABE7952D1BDD473C03D006213BEE6F151BED74B0ABD7923E0BDF51E14BEC65A99BD32110DBE517972BC70F53CBE4CB0913E2CECDE3C1B32713D7AE1BFBDF941693DB9EDEEBD600A09BE93E88CBD7FAFB63D373147BC9769CC3DB45C163EE81D88BED5F01F3E3F038DBC5D1094BD4DE9863EFC7687BDC55EB73DB998313EEEACA0BCD7449B3DC3FA73BD826F133B0948DCBD570BDA3D88FFE43DF250C23DD1321A3E6870FD3CD91CCFBD73E2863BC2B403BD7CA58BBE1CE888BCB945953E99D0E43D9ABBA13EFE5834BEC7500D3D8EF251BDCBEE4CBEFCD5623E3D560EBE2940613D0DCA65BEEABB02BE6079A1BE9099CCBDCCB660BA85A8263DEA9A073E60275ABEB7DF83BCF0AD38BEFC7846BDF48E803EEFE0A03D17335EBE0BCA133EC497FBBDBC85473C4172483E5D56203E1F6D38BE01DC903D9059AABDB52D7F3E918A143E124DFCBC29E2113E7B4314BEF663B83C5073F53DE46F12BD20EF613DD68E933E3CEB3BBDEC4C573DB1B1D03D69401FBCCA3B123E5282013D153E9A3D202FF0BD3A6A33BD149AA8BDC1196C3D3E21083D4D57243ED243EDBD224952BD5F0003BE9C6165BEA926E73A23C1533E6112A93DC3BB24BDB163A0BD2C58D5BE1735CABE16930EBEB9A1CBBE0B70C33EE690503D30EE0A3B630564BCEFF2803EE24B01BEB0B5F4BC32820EBDC27426BD29621CBE262D08BDFD26FEBCD84EF4BD5C21473EF8189DBCCC158EBDA41F9D3E02F72A3B67C9873E73908C3D67194EBEF4128C3EE3672A3ED355C63C6B55BE3E11DB413D0D30F9BDE4B0C73EC037D5BD225B69BDB16683BE50FC76BE6017903E631E8D3D0BED443E2F83693E25F24DBDCDF1813CBE2D5FBE4304433E6A9BF13D1BA6563D3C4C9DBE8D46AD3DE099A1BEDFE6013E3CCC633D58620ABE346C04BD39B0EFBD3229953D6C067F3E3A21AEBC534318BE747233BE6964D0BE0D3D2BBEAFE103BE80B89B3DC376B9BE68CB6ABD0613833E4341BDBE0CB4DDBD1D0C32BE4CAE033E4FCC8FBE4BEF08BDA53BA53E9F21323EFD608E3CC6D50C3EBFA8FD3C138039BEC381E93C34C0AD3E580EA93DCB2A3A3D22AE3C3EEB6829BD719470BE80770B3CC60A9EBC538A0EBE2068403E3470EE3C9B26223E5093A33E5E8C8E3D4B4A6D3EE3C3843CCE5E143E9D251BBE53F432BDF3062FBEFB71993EDD29B8BD3F73AEBDE47DA9BD3FDD8BBCE81DD4BD387ABD3E2E4547BD78150D3D45893A3E765BF6BC3B9ED6BEF3817BBD36A8393EA116F3BDBE28F3BD61FD6EBE9D07AB3E24EB0BBECEF2853EAF99463E24D142BD2CFC313D29E48BBE9E97AE3D9F5C55BC27B270BEE540013E30DAB4BD75763E3E76F2D2BD1D5F97BDA171273E3F812DBE5AAA4E3EBED98D3D837A7ABEEB2A78BD67981C3CF48AA5BD882D5A3E085515BEE360E2BE4711FEBD57E5733E1314EA3D6257593E6805A7BD0ABB32BE9BFB0A3DB931B4BED194E63D3B2D9CBEEF606BBD9B47123E01EF93BD9F9116BE54F592BE63A91ABE639399BD18225C3EE1EDCBBBDE16933DCDB6BC3E846B203ECC7DB5BDB06290BCEDFE003E04D5183E435FB9BD0B4ED4BE31E5473D532F1E3E014553BBFC96ACBC8E93423E7BA764BE97EE19BEE1D081BEE2AB02BE025A0B3DD26C13BCED333FBD5B3DBD3D8D3D0DBDCE6A0D3DCFB1A53D18B98C3D7CC307BEEE0486BD32CED3BDCEC6073EB925D63DBBCA7B3DB6409EBDAB5CFDBDBCE67F3E",
      torch_tensor_32_torch.float32_2: "0x040000006C62633F3B8A963FE9BA1C3F1EFBBA3F417C873F56FB343FA0E0B33FB4733E3FBFB1663F5C368B3F9CF6A93F5642903FF120343FF2EF693FA05B893FE1E33D3FCF652B3F3A21223F860A4E3FF29D643FE0CEA03F0050723F5570523FB8369C3F889F913FFDE9AF3F8395A43F1FB89C3F5C369E3F2645B43F0496833F07BE8F3F",
      torch_tensor_32_44_torch.float32: "0x04000000E8BD6E3D3E4A333DCD7C9C3EA5F79A3D8D208CBED31789BEC964CB3D781C40BDAE59813BDAD8ED3E94317BBE8CBFD63CCA38833E2F5D38BD33F2373EEE1CF2BDBC8E47BE06973F3E360B093ED074C6BD4E10A93CE5F30ABDE352283ED6C624BD27D8ADBC45D898BCE49A54BAA98C043D8337CB3D6DC2D23E82A8A3BD48813A3DDDBA293EDFA140BEFEEFE1BC5B47763D98E09FBE175F8CBEE86DA23DA3D43E3E2FB20CBD8E41763C0BF0A13DE1F84CBC1BC229BBE3F9A63D8CA612BD61583C3E2FBD663EAB2228BD5812913E00751FBE89BADBBD1E15F4BDAC7A983DB00EBEBD2D9C5EBDB2B87F3D977EFFBD5FBBA2BC7FD3BABC4CFBED3DC2BA81BDAD2D61BE12250EBED3E481BE6147633DF35EB6BD575B7F3D2B153A3E1E843DBE0104293E95401E3E907F8D3E240684BD0EB3053DAB72B8BE80C483BE5F290A3EB00754BEE51764BEDAA33B3E3BF549BE15041F3DD9C7ECBD3C8ACA3DF8D6E3BC8EC235BE154BA2BE4C9CD2BB77AF993D7E7E293D41EEEB3C7AEA6E3DD00B133E1E6283BD686829BE04304A3CFB58F13D2667A63D59546BBE17A1283D009B3E3EA281A33E4721843BFB55C7BD2B4000BE971F81BE554DDFBD77BB4DBED051ADBDA07600BE3D6F06BE78DB353E6A5C31BEF45E0EBEE4D8E9BB875F40BD2068E63D24DCEEBDA187B63E6AFAC0BD51CA9A3D6DF6B8BD54C4BF3DE336063ECD940BBEA016D2BD0BBD00BE150531BE73EBED3D372D4BBD95845FBDF84B923DCE7EE43C85B6CC3C96A3173EF3452B3D5EDF9ABC3F3B28BE3A81FB3D6940663EF339F6BD98ACC5BDE0469EBD987EADBC60ACBD3DC293983D2BDEDEBD5EB02D3CAEB4213E3FEB3FBD77565E3EFA7C44BEAB57CCBD9A4F993D5B1FE3BD4E1A87BD4A2AC2BD02D33BBE3117103D9FD2ED3D6CAC45BC9B7AA43D2D99833E5C1CC1BCE2DE313CC06C6BBEE5DFBBBE42E65A3E3410093D694BEE3D06D3EA3D7EE516BB2670DCBC2EA653BD005707BE7F69AB3D331004BC0C76FCBCC55F123DB8EF0E3E2C810DBE7AF9EDBDD742673E9844CFBCDB70003E2B0D6E3D9D3B90BD3B3CBABE4404C73D6A31C23D5FA576BDBBD8B3BE87206BBB3F5E45BB1451A6BD36F3373D5B14A23DEE8362BE328D68BE54EB92BC90DB6CBE1136863D4DD0AE3ED2107B3EAC5DCA3D86EE713E751803BE20FA9E3BA3C7903C5D26223EA8CB29BEA3C7013DD025813D6806EBBDF97E9BBDC66AFCBD6A5950BD988460BEF55C5ABE9FB90FBDB60CB53D29F3E83C444317BE4B91243BEDD049BDEBD081BDFA1296BDADED123D8114EC3D10AD1A3D7F325A3EFA4C573EF582853D1155D1BDE81D00BECACA6BBE0E38C23DED59733DCA3776BD1610EA3AB0715CBDD8730B3E0BFB823EBD9186BE4F7C0C3D853626BE9A0392BECF32B93D299C5A3D540D87BCD0B2EA3C6C88533E728A373E003C96BC41152A3E13DCE4BDE7B135BE0B4281BEB7AE83BE97322DBE9BC88FBEBF9D8FBD7FA1783DE38723BE0457B93DD31E723D414B553E4F54153CA132153E80ECB73DF71F593E1AF6C6BAF47D8BBD963305BEC0EF1CBEBDB0273DEF023EBEB796FABCD2AFC7BE90DE593E580AB43D385884BEBB2E183D81564F3DBC5E21BD586E4BBD59D483BE80A342BD152001BEEDE8BCBD5F3C103C2063A13C91A101BE6DDC1E3E87630C3E0A132FBEF111743EC6824EBDBEA2BC3DDE1D91BDA6E8323DE170923B504C39BE4AB764BD222B193D55C14EBDC912913D8E1BC23DAB1D5EBBD6DE6BBD1973AB3D9C84B13C68C4FDBCCA8600BE0E6C99BE92CB843E591F303EE7C0D7BD85221BBE2D90C13D6896DFBD968692BEBF5E983D82363DBD202B02BE3CD4753E2904973E08C8BB3DB71A113DAB178B3E100B923DD40DD6BD04EB6D3D9F0A89BD91C8C53B9587043ECDD9C13ED4ED043C1239633D0E32E13D709556BEBAE28E3D8FE38C3B9BE344BD1C103DBE059B913E99535ABD332B623C2ABF2EBE5E53DDBDFCD87ABE3D70F5BBCD064BBED96E123E56934EBEDE08B3BE08B0C5BCDABC1E3DE1B2153C8CDE683E63E30D3EC9EFFE3D99BC76BE5797AABCF0C153B965DAEEBAC8045FBBCAC8903E217EDD3DD543583DBD3B123DEFE11E3D88D9363D92F37A3E7216CE3E6523383E4A412B3E337FACBDEF275EBEFF5FB23D02D40D3C5C15A0BEF270F8BC57F166BE7EB02BBD164103BE935411BD026E43BE27FAE1BCD48FB1BE1EA12FBE325935BE371880BD31B5A23DCDA441BE31620A3EFE343FBE422F04BEE88F4EBE5D1A93BE45BC3CBE569AFEBDB42436BE2AD64B3D2DF7F63D88F8C1BD809BCFBD73330D3E3E7A32BDEE7C2CBDD6F4553ED2508A3D4B298CBBCE9ABABCD301123D9A56903ED8C003BE63F7AF3D611C1DBEF12CA5BC9B4584BE91079F3DC07BA8BDB80669BE8B6265BD68AFA5BD9AA0B0BDB5F459BE0A2BC9BDD63F103D132B423DF8DD213ED1CF043D1398B3BDB8688DBC5460513C441600BE9F618EBBE27B413EF22BD1BD725109BEFEC2F8BDC81D34BD19A90DBE439A98BC0A066B3EFD82D83D0D0B1D3ED550CFBD776F81BE1B12693DE4F6B9BDBC5278BE3A8778BE55F71C3D1B6A9EBD55E2293C322C263E0C3AE83DD9801B3E5EBB8A3EAF99DE3DDEED003E0DB7553D8FEF013D2A9724BE772324BD395E263E8E89253D3A7CD13DE9A2973ED8284BBD73A220BD1E7D993D5B8E263D2A65F1BD76ACC63E104063BC0046653E3C60BEBEE106AFBD4139B93DDF054F3D736D64BD44CD2D3DD2860EBE85F79BBCD7245A3E261B323E20D3E5BD22D313BEFD9A893D419E36BD8012B23EF7AB243E94DC8ABE0F9D72BD143595BD4E3C91BE69CEC9BD90C210BDBC2D483C3ECF6C3D47CF013D185D403DF450653E3C88A53CA63D32BE656A403D0F965F3EA3519CBC2468953C2471DC3D82D4EDBDA65A633EB04F833DC9DCC3BCDA6C533E8D34AABDFC4F8EBE8198253D1DB190BD01AF1D3CE6B40ABD82353BBDFB42F9BDC92DC53D41EC8BBD68D1093E94F425BEB055AEBD41F74F3E1289FABB924F5B3EE6CB62BC01EB663EFC1ADEBD24CAD2BC73B780BE3D65E33CCC749D3EBA51AABEB44AAABC2C0D0E3D25E889BC472D3A3C8DBDFB39D7E2C43CFD84323EC50252BEBE300BBE9E5521BE630270BEE66F19BDFF5D453E80AD6B3C78BF34BD6C9DB9BD75DA6EBC75A2023ED911C23DEB65B93D355EC9BD4AC77EBD36165A3D6D1165BE7BEC53BE8E6911BD3D90F0BD7639D33DEBF56ABA08B4FD3C69916C3E434EB83D16807D3CD3D668BD55FE023D06B1EFBB410463BE32163BBD4C316A3C4F552C3D5ABB603D6A0686BCC7BF34BD059777BE1C0FD03DF95F93BCAC01CCBD210F49BC3E2CFE3E2A95303D3AC87D3D4914533EA9B23EBD5C79A9BC751DE03D5B6DBBBD5768C8BDEACA31BEA1D8243ED03A0E3C112663BBC5152EBEDB0A27BE7C63AD3E62D110BD111736BECC91263EB416E73D09AD163E43D823BC3515A83CA10F3FBD3CA9063E9A7E303D8F6DCEBD270A17BEFAC052BEA3791EBE5944453EEDE18E3D3BE1A2BC12EEFCBD6A27433E3CA154BE318E0B3E4A8F823D16B9A9BD35C494BD13FBF5BD284CD63DBF64AD3DA55350BEF4B328BE8934FD3D7F20023C0D999C3CF7CE8ABDFBF27C3D5F202B3EC5DA203D2BAC1ABD9B35E53CA5B0F13D6ABC47BE04626EBE264E923EDB600D3D38A4413E78D90EBEC11014BE5084033DF2EC28BD44F106BB20DB773D729581BD3879273E510F09BD56DEB03D043D7CBDA0405CBECAF3ACBD50A4A53D7442EA3D6A5F9EBBFD8396BE754215BED9A17DBDE13B92BE59486D3DE51045BCA210A4BE9A06A43D828890BC87122FBE1F5F9C3E573BFA3C07748E3E1BE1E93D2DF758BE33B8003E422A33BD83FF563D87B2AEBE8B0F9DBE5F060B3EC4C998BEDAAEB53D26C6E03CF3C9E6BDCE0983BD2E5B2CBE2D32F8BD2469F23DB03BBE3D8763B03DBB3AF43D2187B4BDCF19363E3D07A5BDA26491BD446DC9BC9AF906BE561B60BD8322E3BD7D6014BC8AE115BCA0C61B3E07C8143E784911BE3FDE7CBE61A182BE9F5881BC23D540BCD4825D3C16764DBDE9778EBD21CE1F3EA2661C3C92CB7B3D429413BE03016DBE3AA8D0BD887B71BEE3C18C3E71C5D63D66F6143D3E38423EDBB8A23D6E99383BD7B8ABBC04E01FBEFE255B3DEF25F1BDFFBA28BEEBAB3FBCE060193E9C3C633CF80DE3BDA751E23CB208903E5F88ED3D4115EABD841711BE5F2B55BE0ECFF63DD51FF2BD4E317CBE850C0FBEBF10763EC835943CCA24713E83704DBE81F1993DD528F53D049DB6BC787243BE1BD15FBC0867903D7F4B983EA11352BE31F11BBE88B786BE082B56BE636C873C22A431BD824E4EBC150AF83D7CCCE8BCE3CBD8BC19751FBE4D09E03DF5F075BE4748CA3C8750FB3D38334A3D8AB5A73CF6639F3D975A0E3ECED04D3E649A3B3E3368F9BD68E0F23D032E6F3DB34E3DBE9BAA88BE6D2CE43D7B81033E9F6E02BD818096BEBBB3173E741D943DB842853D8AB680BDC67F2A3E083700BE7F8FC93D5A53173E638B9FBBB33429BE17BD5FBEF80A013E0CFE333E628F243E914E083EE7770DBD955C15BEE631B8BD52FC6CBE50E291BCF767923C3E5C3BBD27BDE63DA0AD843DCBFFAFBDFB71D3BD4CA19F3C8F387B3D7BCAF2BC099D003EFEBC1BBE06553E3E649EB43D00C69CBE6D89AF3D67F9773EFADCA3BDC7FE8DBDA153CC3D6722583D64730ABCD688013E3B35AB3D53BBFDBB2C4847BE7A2357BDD3B081BE75EE3EBD549E213D7B2FC43D2098F53DDFEB793A988E5DBD7CD6B1BE28749ABDA8300B3E2C220BBE8424DF3D59C3E2BD8F5B07BDA09AC7BD9DB01EBE9950AB3D511291BCA1B465BD90E244BE2DE762BDF1C909BE31AC8BBED7C9953E3CC23EBE6439673D79B82B3EE4B3A6BD71882BBEE5FA28BD1AA9A83D5A338B3E29CD56BD8007933C4D78A73DEE1527BE0445D03C5EB00E3ECDFB15BD8B90E53CC45E783CE6F0673E307224BE036F12BCD29B8B3B2F89803E616DB13D70E647BD2D4A8F3E19F830BE9F6C57BE51AC973DF9B20ABE930DC23EC074B93D7F7E9E3DF986153E10E44E3E140268BC84E16CBEEB2FE8BDB3F13E3EC850F5BD4AA284BEECB49C3DB15133BD1109953E08CF7B3E16288EBC09AD453D6C454C3CABCA7A3D189034BE920C443E6917683E4E940E3C759939BEC14E923D9F2991BD0A0C47BE2B8E89BCAD8F46BDB07B3E3E00F1BEBDA764CABDC4809ABD3C6ACEBD6829253E4EFB383D3F50FABD65FAC8BDC51412BED6981ABDBF89B73D797AE8BCB6F397BD724353BDA39D473ED22EB33DD50BBB3A388D77BEDC38D43DBDB9303ECFBD9A3DCAFC063ED48924BEF6123E3E7F4892BEADDD41BD8D7F843D008DFBBD5AA13C3E88C558BDCCE112BC6CCB413E8C45EF3DDC190C3ECD0F7FBE98C3953D8765123EDB99FEBD4CF06B3DE85F2A3E415730BED0CF24BE0957FB3DA0E2E8BC2B0957BDCA97BC3D735982BD26D1953EE76FB23DCAB019BE024104BBA0311D3D96308FBEB115A7BDBE5037BC3D21FBBC7B6CE53D69569BBD7C6D2B3ECDD560BEDB7D9ABDFD73D5BCFF4E16BD3BA5B8BE6325243E632EB3BDC9458CBD446FC83C76506B3EEACF263DF91B0F3D6D0979BE4598BDBB932E3A3BA9EA08BE2E9A0D3DE92C6D3E997287BEDC5F633B17C1D8BD1F0A1C3E76FD813D33B01ABD0414A33DA4F84BBD1B1185BE4339133D2FAE593DF3D2A4BEFC775E3E68F5B8BC215C0A3EF8C713BD9B2A8B3DF5F0303ECE2725BEBFDE2E3E62C796BC1C19733DFA6FC33D9F43F9BD6D82DC3D3EEB693ECCEE75BEEED66DBDADEF02BE01F6BBBD6C8B1EBE2504053C991BAABD5C105FBE93C9333EBC1E023EE66F9F3DB30457BED479DD3C87F8A03D241300BB31CE59BE90385D3B6F66453DB3FB28BD451FA03DC60A32BEA8F9313E56F2F13D697A523E3BF9423D30535FBE85060F3E6396AF3C2EB46DBB47110BBE15B5F83D65B667BEA026DB3DB7F9DEBD8D9232BE0993B1BB93FAE13D6356523D1199E9BDC0AA58BE69DA883D25128F3EA5B9AF3C212799BE20E5FD3CB5921A3E57338BBE0E68A5BDDEF0203E25887ABE8DEECE3DABC2443DD7E4523E245966BEFBACA63D1401103E416762BDFC22A03CF784123E704CE4BD118605BE2C13B83C69B29D3DA01639BE74ADEBBC4B6AA0BE41CF193E740319BEB01F1BBE900D1C3E8C75443EDF8F51BE6484AABDE69BE23D6F95A0BDEFCE77BDC6AD023D70F4C0BD7BCBF4BD0393B93C826E4FBEA0DC11BE9DE1443DB1786DBEB11CF3BCC108AFBDD9C202BEB261EE3DC62971BDF79C52BEEED149BE653C8DBEADB61C3EEDB8DBBD51ED233E49B174BDE834993E768D3DBE05C02BBE4778ABBD2C7993BE762961BDFB7868BDF4B4073EF2D23EBDC81704BE9502C2BD29C8B3BD8B89F43CB309823C1EC59ABDC78194BCB4F4F73D64CA8FBD6A0976BDB7F26DBD47DBB6BD6162F4BD67C1613C8003C63D03B7EB3B2F8665BED349203E1E908BBC77E317BDF204823DAB7886BD0DECB5BC3C3F4D3EF0B4883CEE17CD3D5BBB20BED967AEBD934414BD5DBA153E58199FBD7A8E06BDFF633BBEBB85733D1669993DAF2664BEF793D63E89393E3E991AFABD2C1845BE0E887D3D9175F63C5B9FFBBDA2528A3A1FB7C03CD1CA753D6E279C3ECB7B8C3E626346BE39C156BE739F2E3E0CD110BE8A25C33D62BA36BC2BD2B8BD58BB25BD7658CCBE616293BE7CA8AB3D99B13CBD907FB8BE545FB23D666A423C8A64B5BE71020E3E75B62BBEC9731F3D3F6D83BB965BA03D3C1E1ABEF73CBCBC71AE033E8BB9FABDF2CE2B3C55953CBE33EBE5BDA6C0143BDAF41DBEEDB4E93C567D78BEAFB0133B8A61143E657E433CCA422B3E6962273E918B443E2CCD2BBE461024BDA91C33BEDABBE7BD932C6A3D3622E73C23E34ABD339B1C3DEA672B3E329881BD4C0CA93C938273BDF62EC6BC5C3597BCA8EAA5BCA520973DDF919F3EF97E943D4ADE873EE16225BCE6405B3DEABC7B3CE4E5173E72E65F3E48EA4BBEF8F83A3EF8A35DBE2B9B94BD15439E3D5CC069BEF9DD9D3E474D2ABD55039ABEBDDC203E4DF0163E1235F6BCC0B6F93DB7D4B53D7FA297BC7A5ADFBD58C4C83E777463BD4EDFDDBE3A41763DF03B1D3E08B83ABE13B2643E54434FBE712F963C1BDAC5BB3D146CBC985617BDD2CCABBD6E1727BE088EEA3E7F83C1BD55300CBD2019DE3CDF80C1BD3EB4453B39ABB43E3A950FBEA89C39BD1AE8F93D3DC6E63CAED955BCDEE48EBD237FB4BBE6C0C5BEA16EF23DA876F93C590481BE9B9DEA3DB4AE883E3B2E03BE0E7AEBBD20BFC5BDB9CCC43C9FD804BD18DB553E6EB5953E6F2EABBDF21010BCD1DB10BEB78B95BD5B19B1BC468FF9BD5731B13C629B06BF74C615BD7F2C11BD6B1C43BE94C8463DFB8704BECEA4A73DFC51273C1F6A0F3E1147833D2B0074BDC873FDBD1BFBDA3CA0AD8F3D2C8D68BE82D8303D467CA73B464F253E2C5B263DE62F7F3B04EE08BE9C4EA2BD38DF2ABE940B1F3E38BB58BEC29910BEF2DC1B3DA61EF43D493E2DBDA43543BC2811833B2122233DA8ED4CBECCC6003E74F736BEB56A2BBEF617013C0BE12D3EED9502BE001717BD5A97553E69B4FDBC188D99BE95FC8C3DEADABDBDCD535ABD7EA2BB3D621DE93EF4ADF7BCBA506DBC194D0BBD817A1B3C290C49BE14239DBC6595A7BE7CD57B3D5546E43D1804ECBDB8513A3E825EC33EF4D2AFBD168A1FBE57A38B3D61D695BE88ED16BE71A4373E8BEB143E073EC2BC34447EBD073AC5BE3E7473BD53100FBE91673BBEB26152BD7FD04D3EEC520D3D323AC7BB5D2070BDA87FCE3CB62F67BEEDD7A43DABC077BDB82AF63C1BD28EBBDABA9ABD5D5DF2BCBA3D6CBE6457D93DB00E043DF079343CDEDD873D264E56BE82FD51BE655A3ABD2240783D588C34BE6B9E27BC76769EBDEE090CBE7C6BE93D242C123E1B95823EF3B1D0BD8E0514BE",
      torch_tensor_44_32_torch.float32_1: "0x040000006EE5373E017F1ABE67B1B73DDCE4AC3D365A1ABD95E3CD3E9AAD4E3E28BD27BECBD10ABE1C18FBBB108647BD0866953EB80B373CBAAE6E3EEDC2B8BEA08AF4BD6CFB803EC7E1AABEF085783E6ACA563E1C7614BED09CF03D9D2CF1BE0E62D93EDF1E90BE7AEB613E743336BE37B37E3D816CB7BD979C5ABE684B363DED43DABE5C59343EFDA9903EFC419E3ACC437A3E09D27D3E6326EDBDCD5EB83D7E672A3E27DF5DBD0BC83EBEFA49E63CBA24283EC11B47BC3C3698BE595112BEC783113D38D45A3EEF5DDBBBF39BFFBCAB1F0DBE6EF7D9BD2E009E3D6E3ED13D54754A3E3E8B423EAC0E373D6070363E407CD63D306874BD96639B3D815F94BC6A39CC3BE694903E93FC28BDC18735BE63D8CEBD9290B3BEF6DF20BDC74A0BBDC4E4A73D544F113D21EABBBC3526F9BC353429BE1C78713E152D58BDF23AE7BDA0273BBE2F80983CBE48BFBE6510613EA75B8BBD4DCE7BBEF9A185BDB4EA8FBEAD3B533DF4DF91BE88DB1EBD9B607F3E3B62353E8C2F743E30CC703E155E7C3CE0119E3D97D8A23EA7F4963DD532213EC8F02D3E7606B4BD8185223A50A4173EA798833D8A46973D6AD81DBE423C0BBEA21E5F3E2A12843E2C94E6BCBE7401BD894703BD802567BE73621ABD406EF73D513C913E5610513D2346013EA266D7BBC5005FBCDD006BBE02F9633D2C9EF83C7094783E0670E5BC46E59ABDE52BA7BD17E3A5BD61F63ABD5C4F193E2FA24CBE43E1823E81D9AF3DF74745BE1E6AE1BD95CB78BD74A6E0BDD79C173D2345FCBCD5ACB6BDE4AC403EF9FE1E3E5F5B903D40BE103EC11B703D2D60F33DBA9F7CBE32740ABE13E6863EF435D83D36FDB2BD4ED7EC3A53279FBE690F593E36FCDA3E7596D13DE3E53B3DF1A96BBE9393B83D18C5A03CD5B5BE3CCB6613BE2D3C0A3E477024BE250287BD283886BEF141813DAAF059BE603750BDBDE433BE50001F3E321EBA3D5C0A0E3E034692BD27F528BEDEC6843DB646FB3D36B0103DE23A91BED240C3BD1E9711BEF08E1ABEF2F3BABD5C6C8D3DD27ABABD813CFD3D95AAFABDACC80BBE282F283EE950C13DD68FB43B5A3D85BE152422BC25B7D5BBCF1AF73DBAD872BAA74BA03BB1B502BE4A60EA3C0131FFBD47F64D3E36EB1B3BE2B3DE3D637E133E2D354BBED3A814BCBC546CBE653C0CBE6F72A33EFE72893E3E71B4BE4E8F30BE9C0F6E3C6FFABF3E65430B3D50BAD03D8904A8BD6C3CBBBE26DF11BEE689903CF3DF163E93CEF9BC9A98953E0BBACCBEE24DE6BDA2B5FA3D1C1EAF3DED286C3D4B54253D85024EBEED76F43DC82721BE963520BEBED8DABCD8DF273D29CD773E3C341E3EE9AA74BEF5FB92BD548DB8BD2893CC3DB543E3BCE242643D3ECAC03E2D2FC73EE019B4BC75B94B3A1D3F84BEA329503EBE5FAB3E543C93BDA917B3BEAC01C13ECDADCDBD36244E3ED2C0E23D3C00D43BE35D913DE77217BEFE2E0FBD40E8F2BDF88C93BEB7A266BE7F0187BDE1ED0EBC643998BB1428003EB4DAC3BD6130503D5112563D12D55D3EA1E789BD7AD294BE28DF15BE89D217BE6C681F3ED1B6B7BEF098823DE078B4BEFCE2443D2CE5B1BE1ED487BDF44B6D3D1230EC3EA30E1CBDEEFEAC3DBC82823EB83632BED6E760BEFE7CDABCFB67EA3D27D836BE1B489E3EDC321D3D6478E6BDCBB2B7BD3D8990BE20CFD7BD8029843E28EFC4BD4676353E5591AFBEDFB6F23DD71194BE32978E3E3353C53D2D749DBD1F03BC3D21366BBEF4BF21BC404A443DB09752BC4F11643E46A353BE909A0CBDC63EE4BCB62094BCD432DCBCB09E9ABE2A4D2DBE956D703D598F40BCAE0C393EEFF8DF3E25143B3EF5D7103EED2E173EB4F4903C809A03BEFB1E9CBDAFD8A93D641CE33DB58789BE43CA93BD6F624DBD5E5EAFBEAAF4B0BCB5EC27BE9E475CBD7AAF6EBCE0BAF7BDB426803E37E4BBBDB060FCBD80311B3E5D7ED33D9ABCDCBE25694F3E8065003B4CFF023E15784DBDFB93613E5D5F513E44369F3ECB6ADC3CEFBF433E475A0BBE285DDB3EF9DB60BEAD74F2BD9809353E5DF14FBE024BE13D6ACEDE3E42D6753EFBC94F3AF7CF5939C63F18BADF9F1D3E435C4B3EE91EB93CE9009ABE94A7CD3D5AA6C43CAD83B83D6BA874BDCFC1343EC6BE303D35B1F5BD616389BE88F1C9BD38187ABD1D39B23E5B3E59BD6F4A4ABED096803E17AB9EBD6CF9BA3E3B10C7BD458AF93DF57340BE6D973ABEC2E8C4BD0FF53CBEA609F2BD3A6D18BE288F16BE49134E3A0BA5243DC9E2673E85669B3E93CAF5BDB1DC5ABE2E2F003E5D6C89BD44F9D93D6594B23CCBD7EABDB94D82BE625CC9BE5C8008BE26E469BDF8FC103EB67A01BD4B0D773D727085BDADD0E1BC52BA723EEDDF813E9413B63D62C2F83DBE4A98BA455321BE069ECFBD12DA28BE63FC1C3EBEDC173DD7F88DBE805F53BE68BCA23D9622883E318065BEB4733BBE297782BD223A813D44FC6DBE847FD6BE219BD8BE80CFD1BDF21DC4BEB123433B971992BD81BD1D3D1C7CE63D6D7E953D28E72DBE64EFA4BD1E1ECBBC9AE93F3EA84C223E94F2E23CE3DA083EAFE7493D32466A3E5B90683D1BBA7C3E7918A4BD0B412A3E9C32FDBD8CE0A5BE380FDBBDAE4A9EBD842C913DF89094BCBBFF03BD6B12A8BD1AF23FBE9410063C5DA1A6BD637ED2BEF85B963D23ACFABDDC700F3EFCD026BE9934423E7D45EC3D101B2BBE5993B7BE0F5C52BEF8F05D3C45E500BE96EE153EB5759A3E388122BE5D3E393E58A5C2BD0CD748BDA38724BEDEEA89BE12519FBDABDFCD3D9A11E5BDA4F4C7BECE55183E0F9E263DB12C15BE41FC843E6291BD3EEE88AABEA0B135BE11C75ABE414916BD5932E1BDE798013EBA27573E128B50BC19E05ABE350C03BEEE5D653ECD5D0C3E6083693D762DB0BEEE22B7BDDEDF07BDA7338CBD8B21C43A1F4F7DBE1D21493E8002A93E6F264C3E2A732B3D8E8EFE3DA164D63C39B37DBEB39910BE7C22C03C0AB57F3E8A8821BE4935273E498BA6BD83C8243E7CE149BE23EF753DDE3045BE4A83B2BCD649583D2452FABCF40D8E3C8DB7DE3DE1295FBE03C0AA3C4596A0BD3AF3A83CE79168BE9635843EFE99D53DA5F7B93EBBF873BD08637F3E7C83123D03EA2A3EBAEB86BEC85C2F3E0FE2F33D258DADBD9C6268BE8433813EE099E3BDB601743E2F2EF1BD0D0AD5BC63320E3E85E0063D1AEAA63D2DE55FBE466755BE7EBFE93DCE5D5A3E2070CDBC6BD4583CBA7C72BE4E5F1C3E9E9B2C3EAF4FDF3DBC144B3EE695113E03241B3E81531FBCC0322DBDCBB52ABE0B9D84BDD73126BD614385BD29D3183E5C34CC3EFABF25BEF75786BEE162F63CB237F2BCF8C7E53D83FA943E1108033EAE04B33DFC02BCBEF39A6C3E70249DBEB59FA53C9BCE483E1E23573E417E9F3D8C2703BD539382BD12C2A8BD3D2B873E2C3234BEAA0E44BDF3D937BD70588BBCCA4B8D3EC1784ABECF57F83D01FDD43DD741573E4FB2EBBDE57990BEB706903D4C40F43DD98611BD8DC51F3E0C2B98BC4D6B68BE247BED3D9F6B6EBE70B847BD60FE44BDD463CC3C4C67D83C03A17ABD93B8F83DB641F0BAE559843DDDFCA6BEE9AC0CBDFA38BABE362D93BE7D6CA63EEE94153E1957533D4179763DD5B59EBE030F213EFBC53C3C036894BE243C943DEE2A8B3D1E5A753D21FD99BE2AA9E4BE6CB35BBEEDC7913C72C42E3DC0CBB63D91BBFA3DE3C39DBE5597B53DA94BF5BE6282A93DDD20E03D50C61F3ECDFD0C3EEBE77C3EA55BCD3CAADAF93DE3A1E83DBAFD11BDDDA591BDB623E73D4C60E73DA9F7033E4D3FDE3CD8D8A9BE119047BEDD9A053D9051A73EBE1508BE98F6D53DF75F0F3E7CE849BC346FD9BB80B54BBEAAAC3E3B542002BE35015C3E7F0F4F3D375EA1BE02FFBA3E702110BE04FC423E2D3A943E8BF2AC3DE2ADF3BDEA0215BE0438C53D6C9392BE24A0433E347B2ABEFB4430BE60C1C33E54949DBEA7477DBE8ECF8CBE63410DBDD5F9A43E905183BD2EEDF1BDBBEAA93E1E3DEA3D8FF09CBE755D33BE32E570BE0BFFC6BD2F0E47BEC06B87BE4C1096BE4C2A1C3D7FFC5FBD850A26BEB51D03BFF6D91EBE9DFB833EB070D9BDB225AA3C6310B03E9B1E49BDFFB2413D2A5781BEBBE2A1BD534B83BDDE2CE0BC768503BD768F0D3E407757BE6C8A803DEA0A16BEE0BBD23D4E36F53CC98C903E86772CBE2E3DA23D2757AF3DE1E5B33CEE230BBE13D398BE2673AA3D3EA81F3EBB26EE3DB891B7BDBC6CA4BE79F6BC3DA4A9143E62BF903E96B9FABE503553BE04ADF8BDDCFE93BEC0B76B3C022D3ABEA4B07F3EEB99AABE9B5B07BD2FBA02BEB5418FBE8CF5603ED56E063E5E55393EAD81AD3D0C4C4A3C41BC2B3DA519CEBDC4085ABEAF7D5C3C1F83073E6F583BBE3722E63C8A4D5BBD2A4A063E3F87ADBCD52CEF3D477C113D4C6876BEA4E913BE20B3ABBE6EA3AE3DEBCF233E9FF6773EC4F0E5BD0A1E43BC42A95B3D0DE2B23EAA717FBE1B9EBCBE6355C13D421D223DFD01213E9567613C2058B0BCBB598D3B2EA8353ED2608FBEEDF017BEA255343CAE89093E78A39B3D522347BE3C20A0BD4E79943EE571A9BDEFFAAF3E6C3C09BEBB04543ED677FBBD869F433E64F5D2BCCFF5403C07ECAA3EEAFBBFBD0A2736BE70374D3D1C93183E0AB90D3E2F1853BEC49F233EBC9CC53DC04C923E2443DB3CBAF80E3E4CCA543CBEDCC13C0F395D3EE740D1BD3A54013E57668A3E645C40BE001C9BBE9EC7E63D4BC34EBE249964BED32F7C3EF41D06BE9B9325BEF61224BDBB0760BE3073AABD21D4D43D96F0D7B9291360BE5E41C33D8A7C87BDFA13CBBC704B34BE5251E7BC2FCDCDBC9A3F013E60CA8D3B0393723E29295E3E6E71F63DF524CF3DC780AA3E5480463E13FB133D85ABC3BE4CBFA63D8A2DA03D13ABB6BCFB6C513EAD2315BE8DB2E5BD8DC307BFC3899C3C9ED9DDBDFAD21A3EFDE6E83CF763A03E485E0B3EF465E83D52C2353D0585F63D2416A53E3CA96FBDAFC4C03EFE681FBBA87929BE4F2EABBEFA71A6BDA07BA7B8A1884EBE75FB9ABEE3B309BE3282913B1C0A6FBE8B35A23D3D6F803EE21468BE2969DBBDBD6428BDA925A1BDA7438FBEC17FC53E0182B43D52C6AF3DC084913D58354F3EC94DA5BD7E112BBD58E712BDFB8AD13E4135E03D861E9EBC59BB6E3E15E6763D3635E43D6F91B7BEF4D2BFBDE34521BE20C44D3E9707B13DFF1D76BE9D060F3B90DAE53D462FC23DC5BFA83C6ED5783E8B933EBE93C355BE57A854BE4CF5543E8FB822BEBBDDF1BDDF269D3D57273DBE7D9A86BDAEDA433C744E89BB22DAF7BBCD55B2BD6438F0BDB5315DBC2A00FF3DF6CA3A3E400C563E0DB4603E7B1CEA3D8F20A53E5556423D73FE55BE31D6CE3D8FCE523E21E2D83ED10618BDD780B0BDA1D038BC2CFBB53D24E3053E1316F7BD5FFB863D018E80BD3CF3DBBC8D38DF3DDA58B73EFD924A3DAB9C0DBDA59E223E293A203E60B02E3E603C613E3E98E93CB9014B3DA8E549BDB46909BEF2AC30BED13B12BDDDA9C0BD54F33EBE0A60873D881AEEBE3277C4BD6F6126BCE0428C3D103DCFBD451F4EBE2E0E8FBDFA09AEBDB43589BD8FA2ABBB810867BEA412D13D47C033BEDF3317BC3387253E864A93BEBDC624BEA83C1EBEBCCE4CBD2C65383EFAEF30BD7E054D3C16B71DBED28D2B3EB13ED7BDF953843EEBF349BE238286BED56089BEE8AAE7BDC9940DBEB97C5DBE27B7E93C6D618ABE7431F63CED0444BED6CFFEBCCD43F3BE4B35083E75EBA33D1748B5BB63EEA8BCCAA2DABDD0CFE5BD4126873E6AFFA7BD241A9EBD11045FBEC4337F3D5B2B23BEEEFECF3B7D72563DD2DC173E76AAF43CFD667F3D069336BD7D8C3F3EA333243D81D0D63D6162F73E4230233E471E13BECD63CA3DF704FCBC2EB78BBB47CD79BE941976BD034309BEDDF790BEAA5E9A3D57EA713EB823C93BEAD3943DC1555DBE18F441BEE873BF3E60FA88BB5539803BF0F815BEDE0634BE3775AABE5C837FBC2D894EBE0BB50F3E80369339FEBA833ECE8C3BBD1B35A4BE70101F3C067EAC3EA0C1B43E8DC5A03DD6E51CBC7B5CFEBDD0117E3DA51B193EDC78BABD336BA93E44510BBEFF35303E88A308BDE3DF453EF8C480BD3188D83D615F533B6111DB3CD4B379BE83789C3D7A1D003EE37229BDCCD6133E4052223EC629753E4309FC3DDFCF963E9B0726BE5404823ED84431BD77C5063BC04C023EC1F715BEBEE80EBEC62F70BD34B075BC6AD374BDE832A8BC5699D63C6C00513E503FCBBDD277DBBD12F19C3D9E55FB3DAD0C8DBEA824ECBD33D7D3BCF507403EEC67A5BC32CC88B9C75726BE0FD046BD65FD843E09C40B3E7383A0BEC37DE2BCF9B3823D6CAAB43D967220BE896708BEC5555BBCF8C86B3B1BBF603D42396EBE85AF4F3E7D28A13EF601143B44D9AFBE4847E93C89AF24BED7B7A83E2C6E65BD6852D33DF6CE4EBEC830AE3D56A5AF3ED72DB43EFD4F9BBD298258BED15DEB3C962C773E5C4898BB98E192BE10D42BBECD2D10BE2CB15ABE75424CBEA4DA3C3E017D933CF5B42ABE3530BDBD75130E3D505635BE1D2CD33DBC36313DE9395A3EAF2C43BEDFA1AABE56162C3E2860633DC8AECDBE56A607BE1040D9BC80D6823DA11320BD460917BEE8C0373EB8CD3FBED6E08DBE868B89BED70A283D678000BCF15FB73D80A4AABCBF252B3EEE279B3DF86975BC5ED7833DC8D8C63DB122B8BED7B300BF38236C3E8DCC583D21960F3E37C2CB3EEC08303D5C91243E91B6083E84D00F3EC6DE7CBE0B1C983E7AE182BE1C1B793E15391FBEE340F1BDC8EB843D1F9698BCE665A8BDBF68CC3DF66071BC4737FC3C60734D3E2747AC3EBCFB10BD829D94BD53A96FBD843CE73D1DCB9CBED3B330BDE9D3DB3C912C1DBE701D563EA39A2A3BB7C2893E90E9203E7A0B42BE97D561BC83E3F83D68A00EBF9E069DBDE4F4B1BE92D6BABEBEC65F3D6B8F40BE6450AFBE806065BDDC0383BE5DBBFE3C191DFE3DB95E6ABC65D63CBEA5A9E23D6C72433B10A399BC1E15FF3D50055ABE761E90BD9CC5CFBDB26C353BCFE509BEC423DEBC4A5ECA3EBD4601BE9F4FCDBDA70F89BD57F983BE6E85343D07144EBD201B34BDB64DA9BD8AB1353D02D55B3EFFE803BF4A743C3D7A2862BE08AD5A3E26869ABEC971E1BDF6871EBDBFECDE3D1594423E6C952EBE75A6CD3EC888FB3D7C01973D1D679C3E75ED1F3D1D0D8C3DFF5C94BD703AA2BC6A3B8FBD2812293E3DBE10BEE8BAFB3DE14C94BC96F5C23D11AA42BE484EEEBD768A473E020A6A3EDE3BE1BC86B2253D3F0715BE6EC3D2BDE546F9BD5B79A93D7A2C13BD05218F3E4F2CEABDC16A583E14167CBEAAD1693D86908A3DA9B6E03C97F8C3BE6E8F5CBE0F90DABE332B6C3E4178F63D175AE1BEF26E1E3E8651BBBDE3FF45BE8ACEBD3E835118BEE13694BC237A20BE56CC8EBCD49C2D3ECB28A53DAECC59BE8BF6DBBDF159E03DF66BB5BDE57048BD349EAD3D7054EB3D21AD5B3D5F44653E95BB303E78A1C63E97FDD63C3173DC3DCBD121BDD516B0BD37F0563BF18EA53B7150863D342C7EBEA687A9BD91921E3D666EA33E7F46083EF97B6ABD478322BDB089F1BDE2B0CBBD2381BB3C5E90D6BEF1939DBDDF4527BDAA45D13DD697D4BEED5B05BE4D56283E1A538EBDB74E31BDCDA962BCE6240EBE8D5CCE3CB8ED253EBE646B3C984D3D3B0D9EB6BEE0D7003DE9D92F3E8FFACE3ED28796BDFCA8123ECEEC0E3EB729A13D69AB9D3D46F767BDD41DBEBBDD8A873D0DCC78BEDF591B3CF4587A3EA19A25BE8A1E91BA70F447BECA1B853D43DF7B3E9CA5533C94B68FBE6D1985BE14E2943E9A2D913E739776BE1D90533EB38639BE3CB99FBEE6C520BE50DA82BED86C44BE430858BC29FFF1BBE1C7EEBD4EDAA8BD7CF4913DA228373EFB6A81BE68B83BBD8E83B53D2AE9A13EF3A9A13BA15E173E03F45BBE582527BE7E6B3CBE7CA1DFBD737551BE138ED5BD398A163D2CF68B3E",
      torch_tensor_44_32_torch.float32: "0x04000000DB88D23E435A0ABD6176243E2891D2BD921AAABE3A0418BE371611BDF487F1BD880D553DFAF3203E10862A3EA32E153E9E73C43A571B953E4862C83D3F2D403E3FA84D3EBC619C3D05B2523E9A760E3EEA13843DA9C9AF3DF76766BD08ADE63DCB75EA3D7566843BE8F5A5BE47D77DBC01C4473EE2E9FEBC521BB4BCEC2E9BBC4CF6D73C1094653D7F4127BE86AFFC3C1D79A4BEFB91773CF820C7BDD3A22D3EFAB79C3DDCF769BEEAAA4CBE92B660BD342714BD9A3630BE33CDA13E3234F5BC036CA7BD6FF654BC1F9CC9BD3064C3BD1C837BBDC2C236BE8632DDBE73A2AF3DC041943E3DCC07BCE3F8BFBD5C9B763DADAFF53D083BD73DFD1A3FBE0619023EB622C5BE23122CBED2C08EBE2B397C3D6D5703BEE73CE4BD8BB37C3C5483A7BDA7C6793E6585C6BDE7B36CBEDBFA1BBEC5F5313E3CE34E3E9DC92ABD797C62BEB93D763E5C239D3BD99CAE3D6BFF003B4F66293E0FF0D4BDDDE18C3E50B2793D489E8D3D663EE13D02D4D3BD1F3BB7BDF3E0693E72FDB3BDF0B0293EAB77833D57AB0EBED64C99BE098A08BEDFC0153E88DCF83D0A016F3E8B093BBEC6128BBE8BB1913CAE06C8BCB5333D3EE03FC5BD10C869BE7968403DD5BB7D3E2201323D0F83203E587DACBD6096DA3EE26CF5BD014684BC34D643BDBC81903EA98A35BEEB076BBE077C12BEF8E99B3D752E23BE8E44D83E1169B23D49A3363E3F7F39BE4EBFC6BDFDC6ED3D3CCB273D8CEE5EBEFA9C033ED6BC59BC86E3F9BDBE149CBD4C2B133EC8A716BE598FA2BD2D89A3BE4E6FAE3E89C318BEC25E303E8C2BC43C8E2AF2BD62E06C3DEAAC4CBE629C033EF9A74F3D63559E3BDB14233EB410EABD80D04FBEBC7B273C0E5FD9BCAE015DBD13AA003E732378BEEC6C4B3DA7AF6CBE9CF28DBD81DF56BE1B1E6FBD152100BE9F1DE43ECE16063E718139BECC63E23CD4D788BDD8E49B3E291B7E3D984B313E32ACE03D0573853E3720233D14E18FBE25909D3DC71F803EBFF8D63EF23AF8BD77A58BBECEBB40BD9D3D00BE6A7CBE3DEE6FC5BC7CBC7BBE6340AF3D9C38FC3CDD51853D6529AABE7E7A44BD524C8E3E7467CD3CD9D09A3DF1BB1A3EC616D3BD5EF0653CDFD824BEB99D06BE4E469CBC50E4303DE8D41BBE8EC308BED9F8F93C903A8A3EF337463C158BC23DF87404BE1A2907BE75BE01BE352F96BEF6A821BE3178AABE2F97FEBCB0DE9FBE166146BE4AE4EB3DD6AA6ABC90AB113EE4963EBDE49805BE9F0B5BBE2C8A9ABC8445433DA7CB043EFD01F83C9BA9E2BEA05B6E3ED2CBD6BE7625E33C2A20A7BECA986D3D485E30BEFCE8673E5895E2BD7176C0BD1112043DBED38CBE7955CA3D5070AD3D782EACBE77C8F9BD6F5D29BEE76239BDBFECD5BDC954463D1E67BCBDC0384ABD45FF233E3991E33C996AFFBEF372383E0F17D2BD7BB0643D56619ABEA63A7A3D80ED2BBD0AEB7F3DB5B5BDBE5682223DC99424BC6BA55FBEA28D8D3C7F6B22BEFC159CBECDDED7BEC0A45A3EEE2DB9BDFB5E733D51AF1B3E3590DFBD950ECABD6DFFD2BE4609043E9E4FB5BE941679BE75A10EBED003D13BC33AF0BD5E68563E3D91DDBD0BAB8B3E68BD523D23267FBDC37F1ABE63A433BE1826B5BEE246EA3C68A59E390FD4AD3E6F5937BC166D7BBED5CA58BEBECB37BE0A38AEBC5DC57B3E3A5C9A3DCFA31ABCA835073D9B292E3E367369BCF73C49BE6C47B83DC7A4B4BD8F9EB83CBD8D13BE938E833E7C60E8BC8BA3443D6FCA3FBE801A453E4D7C8E3EC3CCF73D102E03BE1BE9F93C3A48C6BB5FFE783D0F47853E29A901BF62F7B9BD78980ABE42308F3D3CDD373D16392BBE32B814BCA2FEE3BDCE8FA0BE19804FBEA280A5BD961BA9BE9563E4BC29CB18BE88228DBEEEF22D3D65C334BC98139FBE6E3AEB3EB8407DBD7DCD923E8193613E13A6D9BC5D10DF3DF388843D2C9E0BBE940E08BEE6983DBD360D683E1230E9BDF960F53D45B483BEA6AE54BEB9DCB63DDB62C63DF51803BEAAD0AF3EC479243E37E2EABD908DB13E6B0AA4BDCFB0033E48FBDEBEC5B021BE5E83B5BCEC6788BE67F5FFBC8059FDBC1D301B3EF55D093EA78693BD5E6980BBAD87493E3A080DBEFDE1A0BD310738BEEEF2F43D412E1C3E35E9073E1E3AF63D0F3844BC464183BD4B92DF3C0518ED3D1AEA95BDB2480D3EAF0780BE77A11A3F2F4E6CBA8CA1023ECC7146BEE9FEAABE6EF11BBE43FCC13EA2ED803ED642013D4CB320BE9C838DBCF232513EA48D833E183D02BEC812FFBDD19AC5BEC3C4483DB8D2A73E9738D9397429D6BD32B0FE3D1934813EAB9DCDBD11EB3EBEB0CBE13DE615063E15DB0F3EE336053E740D533E005A7F3E360A933D34C0473E94DE263E33EA0A3EEB6B39BDDD21113C609CE43DFCD48DBDD0F4A23E9B72043EBA213EBD394B453E6E6D0CBE6FBA5DBD9C030E3E67FB1CBC237A1EBDF4204D3E985B64BC5CBA6B3E7EC38DBE09570CBE1BB48C3D49EDD1BD281D91BE5EC805BFD848673D1BE37BBD080848BEF677623D11DC8FBEFE5EDABDBDF76E3EB1D4E8BDC220843EEBD856BB007A993D3AAE1FBE0FD6FF3DB2116A3DBABE1D3E5DBDD8BD5D698F3EE15E05BE072E4DBD26CB813DF1EEB9BC53C47FBEEB271D3E553840BEB54C69BDE2506C3E1FDF5FBE459283BD2C18F13EC4C0CE3DE58C0F3B6D02F83C883A0EBE257224BD223E6ABE45A232BDFC6F7A3E4FF38B3DF4BB85BD8CB9943D2E4862BD7F3D6E3E5B8330BDE34B923DEE8E633E3CC778BEC295933EEDA1963DC15B04BE956DD7BD428183BD3A7D88BEC849F63DCD1C7CBEACA44DBDCFA3C8BC57E58F3D8326D73BCAC1F9BC938D27BEAFC581BE5B0EE8BCF861663D0F23293E3D1D8DBE24708A3E5AD06D3E0B6585BEFDAA23BDE4140B3DB4253A3E69A8D33C58EE90BEC23A1BBEBB1031BC456B7F3DB08F05BEBB149E3D75D1C1BE59F1583EA0BDDB3DD62C143E05D0163EDA9FBCBC5D9DC43C18B9EF3DBDF2633ED981763E72C4D3BD09D3E7BC7E0F673D3AE841BEBF33133E962238BEBF4185BE8166973EE7A614BE9B9A31BD9697D23D19273BBD0BC36BBE0DBB07BE0DD8BF3D40CDCF3D7F65F13D3DB429BEFC31BC3E349A033EB727A73E02802C3D348127BDD8A0953E7DA6C9BE556ECEBD7685DFBDA5E1B8BDDF2840BE5367813D4C63543D47EBDABDF038B13E7C8405BEFC2011BCAB395ABEB466063E7B750F3DD867CCBDD77518BEE765B23CBED5E8BD00B1423D38894CBEE9937C3E6115DC3E2B03ED3DBDDA2DBE7BBFF0BCE714A4BE54E7843EACE63F3C84EE713E9A7AE9BEC6EE073EB2F0013E6E3932BEA48F7CBD3A2EC93DA58F2D3EC302A4BDA33CD03DBF351BBCBC04863EFE586B3DEC3146BD26C5553EFE81BA3C4E74E6BCCD4254BEC27945BEF90B283E38F5103E180370BE48E7883EF3D5B83D921D823E75E281BDC09E4CBDC84105BE7242593E9388ECBE8A530DBE2FD808BE6825CB3DE33E163EDA79803E608AB3BD19020F3D83D3C5BC11E7BE3DE843453E8CBEFFBC849618BECD398C3E9A0D063EE17B79BE187B763DD80046BE0C96063D6851FA3DAFE25B3ED7E04DBEADEB9D3E5CADFF3CAEE292BB88A869BE0E9CC9BDD36CD83D2BB6AFBD5B44543DCC807FBE4EAABEBBDB898F3EA2E7A7BD7761273E19F7E33EDC8915BE25A384BDCA618FBDAE497CBC249C633EA887593E7F7D7F3D28826BBD342EA0BE10755B3EE223C1BEA26D35BE032634BD061EEDBD797BCFBE450B5C3DDFAD67BEC055CD3C2179143E6AEF6ABEFB0C36BD5F0FA9BDBC211F3D7395FB3D4858E53D45675B3EB53383BE09E7A33DBBF73EBD2536A2BE964908BE29424FBE62377DBCFFA28CBD3EAC5EBE38592F3EE0F682BDA078B3BD0460A23CB26E65BE9220B73C74F28E3E99FE3F3DF340E6BE4D52EF3D63CD08BB3AABCDBDAD2C85BE21796D3EF932903E6F0A043E3FBA5C3CDC54BBBDDD4B05BE4F784C3E24B9533E81F79ABEBDF0CFBDBD9F403E42CD013EF786AE3D7EFE8A3EA427923EB1B2203E77E685BEB0E1A2BB34E6A1BE0E5353BE802098BE747D0A3EBCC4EBBCC7212E3BA595A6BD9C41423E9F56AA3BBE3FFBBD90F6B33DE9DC13BEADE7863EE8579B3E525257BE7624F43D91C43CBE3BF8E3BE2BCA9E3DC4981BBE8892513EEAB962BE66E306BE640B9F3E57D32C3EEC54533EC7F5BA3DF9EB6CBDEF79D2BE4468133D56D4AF3DD713A53D6A6F653E207D24BE681DF33DFAAB39BE477B173E3C22DE3DE31C0FBE58F51B3E3C2D1BBE77BE86BE7496A8BE586EC0BE96F44BBE280355BEA3FC7ABDA8A712BE9A4BBE3D3AB96A3E133524BD9EBF88BEF769443E4D3157BE55765ABDDBF2C43DDD681A3E453680BD9AE3CB3D6ACC303E43363A3E8FD698BD695E4C3ED3584ABEF05565BECD9CB2BDE57BFB3D8B2E62BD6A86783D5609C5BD966F60BC3102703E69B4A2BDF2B0B2BD9F17303D9705D8BDDCE982BE7B0A85BEA09020BE13D69CBDC4E83B3E04651BBE4109FD3CB622E93E6011EABD63E43BBDC75C7ABD6B9BC1BE00BBAABB5B3C143E78B23D3E8A5C43BE0CA972BEFFE3353EB1D0A83E2F8C4F3E66990A3D86655EBE9A583D3E69A855BE9CCD55BEB6CCA4BE95D5FABBDB055BBE1A4818BEE140613D2D714A3DAA53103E3AD3D4BC2D5F84BD507B193EAD8511BE66F3B13D041FBA3D3FB11BBCA0E4DABE282573BD0976DE3C4FE50D3EA3C8203EA370B9BE28E3693EAB25C73E2CC7833E651FAB3EEE4A90BE63EF51BE6DDAD63D41014DBE63B0A43DF0D614BEA27E0E3E2175963E880E59BEABB963BE249E3EBE12D3D7BEAB4171BCCBBADEB9F7D10EBD0D4E993E8A4DC8BD0AA208BE627C85BDDFE5903D19CD9CBCD327B43DCDAE63BD52D064BE9089A93DCABFC03B16CB17BE40E7273E3393EB3DF603893C33CB473E18ED9F3D5FC69E3D5CC3973CEE3B51BD30C40EBB1EC6E43D6C6A20BD8605B33D5154063DCC5A343E99954F3C2AB0BF3D56A0393E86803BBD6E24923D03EFFEBD59FE603DEE6052BD99BA283EFA144C3EB818553D019304BE1B14533BA1AF19BEE1D72F3E5A8A3EBBB55DFD3D92F982BE7C4BAEBD4A6708BDC2D961BD8F35CB3C60C7F23CD799F43D2DFB723EC7D783BD722B5BBE5221553EEA9E54BE082B2F3C80A3C63E24FAE03ECB38283E0C2C56BDC6A3FE3DD06860BD27BA0DBE7C7148BD49F7AFBC593B943E248D5E3D2562923ED2C9583E518881BEFB9742BEE48149BE87ECA23EAF14833EFF52B63E667F7B3EEC6313BD8DE2CA3D4F5D03BEEACEA43D6D9C78BDB419A2BD98AE913E023D40BECC4FF53D1C9B24BEBE9EA93EBA0D46BD5D336CBCA7B9813E4AFA4A3ED090F23D9C90513D097B83BEBA3D803C8BF0333CC1EB9F3DDED583BD1D80F53D02AD293E0581733C4A786B3DE1E8C0BEB8C028BD378B69BEDF8C2EBE33DF503CDF8189BD3324AD3CB84C00BEEFE3C1BD1598EABDB4769E3D16F440BD033899BE540C533DE9B32EBD4B3B503E647087BE91766A3E90131CBE687203BD12F4B13D71ABBA3DB4037F3B5489B43EC5D2C03C7D8E2CBEE13F013E862A1A3EC3CB47BEE8DC4B3E9E622CBE1EE108BEAB0751BEBC89E73BE528213EE84A683D012907BE06DAA8BE7CE5DDBEA234DABE2DDB26BE85EF7D3D5D7896BDC0239EBDB9B828BEDD475FBE93CD283E13EC733E4C7A513E4F72ADBD045B7C3D8A4C5A3E80DB85BD662672BCD401C9BDED8B8EBEDDA006BEED9BA93DB58F04BD81D6743E23DC6FBE50145FBDAE79FE3B1ECCACBCA5D438BD3DADC1BDF93D033B9F5298BD867D83BE85CEDDBDB9785EBEDE90E1BD0833A5BEAAC5E1BC153927BD46CE26BD6120DE3DD5CE45BEFB7723BD7EE67FBED918CCBD1948B9BDDD468BBE4CC5123C5C76B8BB4C02A53D71134F3E353415BEEF024DBDE81C313D58C264BE930C0DBDEC7D403E9C97903DF70F873BDDEE45BED6E661BD89EAF6BD3D51473E2F19753E844D9A3DFB54D03D8F3CC0BB0230863ED118353E41BF4A3D9B7E94BEDC7DF23D60581BBE2B0F83BD4AD7BFBD4F5444BD53A3B3BD2BC813BDAD1C613CF0B8053E463F18BEE8DE323DEA69473DB81208BEBE9AD43DB3E4893D1EA256BD4755B93DD1402DBD75DC9CBE3210663ECEF56BBE6B66593E640D35BEE6E7BE3D56C736BDF7E7613D37E5243E8DE413BE03CE723DD283143E3837373ED3BEB73CD2AB7FBE78162E3B161432BD698D863E5B392A3E13E3AF3D827DA53D5750B9BD06D966BCB68F443E7C1B4ABD8F79F73D52502D3EA6407D3E1FE3853CF842153C4786723EB907F6BD88DB773EAB93DCBD52CC73BE10CE37BE182BFFBE3D674BBEF7DE0B3E438199BD5D1750BEB5AD57BEC612CDBDA1B9BB3DB34AB13E581007BF22355A3E636610BE5E71B0BD794B00BED133A73D708BF43C02B2433ECD968D3DE52E1CBEFC480ABD38F0B13C36F81DBAAA4A73BE84E999BE2F5ACA3D89A8263EEEE1C0BDD904093F6604CBBD64657B3EBFF5CA3E7C3C87BEF4A29DBD137882BEF91A5B3E088312BEEBD3B3BE5235FB3DB4A3A6BD107CF2BD17532EBE2C80D3BE98D0E83D5FB81CBDCF319D3D3579A63EE92A9CBE7DF83B3E8C1FD5BCD100ACBB74D9BDBCECF9C63D747CD43EA535BE3D2B6AEBBDBAFB2A3D522F18BE36131FBE5D810E3E9BB1383CC94BC1BDECC27E3EF445F1BDC1457F3D8C2D813D9DBE8BBE6F1FAF3DDC2C24BE6BC20ABDF2CC213EF81CE13DC5CB21BD140F78BEDB80423EC089EABD3CF90DBECEC8E9BDA231E53C037A7EBB054DCABE6D2E913E0E2E0BBE510F8ABB4DA974BE709BA0BB732EB43E474E673ECD81553EEB4666BE79EF7D3E2215E43D17C9AB3DC332AE3DB05A2FBEBD6396BEC204843C4DC34EBEEEF593BDA41087BE557A33BEC059F0BD2EAC6CBD8053BE3DC0FD44BEBA15603E6C9196BD8C3D6ABEBA02C6BDB34A4FBE198C4F3D6025A2BDEED0B9BE14796B3DB7FE0BBEB502DB3E91790FBE1B9D66BED1EE14BEED12AD3D3F4D9EBEE25948BEF02128BDFDD7BEBEF8CEBB3DEA1BE5BEB544843E2C69BF3DFC413BBD1E417DBE365F20BDD558EA3D1D21523E5E3DCB3DB4ECAE3EB417B43DF1E7A43E6511A3BD90AE2C3D97D711BE3C0F7C3C982E083DDA49343E4A36103DEED2453E8D6343BE358F1F3E1CE57BBD02F0CFBEA30B013D9ED549BD00B617BE41A400BDD9016DBEFA11E1BEE3A20B3E4796373D4A069CBEA9EE983ED775B7BD161D40BC5C5109BE218623BDAC5FE73DA5C8513E4D13E33DF819873C1C0807BEF454FC3D5240093D15B62CBED4EDE6BDAAB184BE35CE67BCAA66BDBDB71B9ABDE88158BE2CE152BE776532BE6BEE8D3D166A943D7EC048BD903BC83E7C6B583E2A8824BED539A33DF63E7C3D0F2B67BE80D624BDE3DD223E628E3CBE834A50BEDF58173E8B23A9BDD4BD8DBE02AF5D3E04CF9ABE5CFC0ABE37FCF53DDC10F6BD524035BE0DC34F3ECF750F3E0D0FA8BD9468213EA33485BE396469BECE11853D60B1CDBCE51E63BC72B8E73D2C5B863D49F3283D03FA9E3D9DE9C7BC5792983D4D6882BEA5121C3DEB4299BE22930E3EA1800ABE3B2D66BE5059E4BD54C97FBDABC79F3DB285F63D211F013D8C43953E7ECC6FBE736E503DB07C023C1C7AFEBCC84998BD9B4C823C59D4093C87F895BEEEBC813E7882E23DFD484CBD1D9EB4BC452F983DA9779ABE81C100BE3B3497BD62384C3EAE1E4A3E31B5B6BE8927433E29371F3E15D68F3D6AF4ADBD27874EBE31FDD93B5921653C3ABEF43D91C5573D63126BBD34842E3DF27286BEAC53823EBFB5EB3DB31D863EE1B068BE0DB67D3D7AAA683E558AF23D2ACACA3D1B9C153E74DAE13C0BE8C2BE21AD73BD6427293E7AA428BD93C80EBE4316AC3D5C560F3E0AB1A6BD31E2A43D1FBAE33D30DA0C3C5A0C783E017E0F3E5E323BBE698709BE1B0377BE434B92BD44E52FBDAE04DBBEBDC0593DDFD7CABE52A64C3E6AA6833CF0330C3E0A2545BD",
      torch_tensor_32_torch.float32_1: "0x0400000033E04F3FAA55873F20AA9B3F427F823F2A18083F2DBD2A3FA14B043F38F58E3FE831B13FF134793FE4E3243F37734D3F2C669E3F2470283FD7BC463FB0FC803F1C48A23FF681993FDC7D393F82FC203F86C02A3F423C5D3F16518A3F97135F3F68CB913F57138D3FDB0B4C3FEE35653F9A728F3FE239B83FABC9033FEE53963F",
      torch_tensor_32_32_torch.float32_1: "0x0400000023A713BE814B27BDC3A1B33DA74728BEECEE113E8966573D8667883D4D3AB3BB376507BBC020253EF88B77BE874E5EBD8E081CBB8284143EAD91653EB867403EB56F2ABEC5A42ABE5915F7BDBA53D5BEF5E2423ED4E61B3CD28B52BE51EA86BDAA860EBF448609BD805CB63D0855BFBD4CAD483EED29883EC1E9923E6323C0BDE3D814BD9745B03C30932BBE480FE53D1496923E0EE08FBEE754DFBDD7F40EBEF82E153E9654C3BDAB4C673E259B5CBD296A8EBD470D9BBEE10B10BE9FD7423E73239C3EBC10073D7769383EA70CA63EEE964E3E78C1AD3DCC89F3BD6EE9FA3CF0D577BD90DC3F3D90B318BE79603B3E585EB63EE5F0D7BD57C8AFBDD9230E3E8C50143E5583E8BB7FF4E8BD90016F3E5489BA3DAFC6793E7D2DD63C49B2093E2F1FC33DE075AD3CF34B53BEC88F483C6BA3983D09D3303EAF5124BE763EA8BED440703D3A604D3E4FDC693E0BC70D3E424901BE31DAA5BD0D7EB5BDA1122D3DC241783E35A65B3ED56CADBD254681BEC1F97FBE7E5482BCEB9DB5BD448CA43EF22384BE9FD78E3D9C683E3E92900B3E9B91A53B4BA1E4BDCF7C463DDB992ABE3BC2073E7DC2783EB93472BDF2CADDBDF6AD54BEE4AA25BE9186D33D8BBEA9BE0CFBB93E3F048CBE4A8CBC3DD1B6183D52E0513B071855BDA4CC9DBED190243EEBE4BFBCDB448E3DD78A03BEFBF153BEBCE34B3D8E14983A3DDC633D3C04343D50F458BE4058FABB1B723B3EEB04973EBE459C3D4764A7BE57ADED3DF81F583D89F6FE3C8496C1BCE31004BE570A403E52DC17BE414997BE6028EF3D6A788ABEB3B7273E779B4BBDF5373F3E7D5ACDBDEF29ECB99F8E8BBD6E94C4BE417E1DBE92927A3E9A0F73BEB4CCD0BDDD33A3BD2A6F5D3AA811F83C199091BDECF079BEB074413D47150F3D427124BD181DE53DE5CC783E671EB13B2314693EFCA9B23E2903723D824AE4BC0B70713EF27B94BD99B1053EF10393BE49A4DCBDE2504FBE14323FBE2E749A3EC08E433E99D582BD7038183EC850143F4F011D3EDA1B9D3D5C3A4FBD1C1A6C3EC631793C816171BE2B04B3BC9CA53DBD4289D0BCC57A113BB68BAEBEE6C410BE04D54FBE5B51583EDE67333E8A8548BD857A823E343CE0BEB8C270BEC847C23D2A4003BE2E40F4BE23D1CB3DEED5873EFA94BFBD21A0E6BD3EA38B3EC763123EDCB7AABD0B1FCD3EB3E9893C1A1C2B3D5ECC18BE031C96BD548123BE0D19553DA19CCDBDD4809CBE98141A3D4EDF213EC0E8C0BDCB48CC3C60AD753E49395C3D7FC1BCBCF15376BE73FFF93C9CDF1FBDC56EABBC8BCAA13E53A69ABDE425773D6BBA683D9E82B1BEF4A6FEBD68CE893C169778BD3A496D3E00C415BDE55EB8BE0B66C73CEAFD37BEC0BB87BE7767AB3E13811EBEBA7AD7BD2F77EF3D2C85A63C6EE27ABE84F51A3B67ADAABE432517BE6BC984BE1DAFB6BCA283943E1B7F94BD4CCA32BEF0963EBEA148BEBB729E29BE3A4F8A3D242E15BE57DD4CBEA7EB6ABBA2BFFF3CF38D933E1D04B4BD0926DF3DD440F53DB7EDB0BD519BC3BCC70E5A3D5ACB1DBE3D00743E2F5C783D7D69E1BDDC4499BE01B1073DFAA7773EC2D899BE9EC4FDBDA8736FBDD114B83E72E8E03DB43A683E08B7C9BD81FB1FBE5811C3BED96D16BE08D6DFBCC222ACBDBF10C03E0A2DBA3DBEF52A3E180532BD2E69673EF403943DA1DE94BE8C12213E2D8EBCBB48B39BBE102550BE72D497BEC868873DF5A72FBEB127CE3DF7008ABD7DDD0C3E2369383EAC550FBE52FF81BDE8F59A3DE3A484BE6A9AF4BE3DEB223E159B26BEFCEA083EC1E4303D4E28B5BE687E4D3E9908D1BC290FE33C12002F3E27AF81BD8D7DC8BD9F49803E34EE8CBECDB48C3ECA252BBE873E863E0AC10DBC8073973E2F62A83E33FA09BE4C7C8ABD88ED09BEA993793D29C1043D007FD13DB6F409BEA62BA43E19FC59BD9EC900BE382A40BE2877B2BD7BEE8BBDDC064B3E487DC4BD0652243CB6CB00BEAC3500BE22AA8DBD20FE813E147BA23EB285EABDBC5D1C3E1D2625BDA8E6433E3D0A88BE71435D3E4D92533EEDD6B83E38A156BC9429D5BD0E858ABDE97FE43C2C1965BE436236BE96BCDFBC4AF2E1BD5BFAFE3D774530BD35AF5B3D4EBE073ECDD1F4BD358C53BE2AC28C3BCFC665BEC52F9C3E6EB2BC3D2BA68D3CC09102BBEAD68A3C8A434D3E61DBD53E199E163E6868583DEC8CD9BD61B0443DC1F034BEB27D173EE312493DA6E9463EA4728B3DA56B80BE1A489ABD8FDF59BE5F52E13D6E1195BC1F58A0BEC614B3BD0BF78A3CD8BB99BE02CE6ABD2CFDDDBD29B5013EF72222BE004E0A3DC46422BB21F9013EEC3199BE0826D7BDF9C023BEF44C373EAD828D3D618E0A3E754237BDD88338BE925A94BD00B7BEBDC5D5323DEFD73D3E7B6D5FBC8AD39CBD2808553E3A871D3D4FE088B911452FBE5E9EA7BE98A6EDBC9276ABBE05FF07BE725A523DE1B4163D590B83BC52059F3E5A3C8C3B69157EBE495D79BE771BCABD4EF68F3EB9C509BEF6018B3E0CD414BDE253D5BEA497023DBE05553DAD8665BC8BEA5FBDBC1A06BC09C1013DF827C8BD57AB063DE03D9E3D8BD858BE685F003D665827BD6FED3FBB29B786BE3B2599BD9EE80FBEBDB415BE17BD4FBE0BCE973ED6387DBE45FDDA3D7DBBA63CE12E91BEA0C1C4BC96B844BEA51A3DBDC861563E120D30BECEAB5A3ED7320B3DC1256ABDBA3EF33D18DC1C3E40C7033ED8794A3E7BBF8CBE393F87BE211D6DBC1C52ECBD3A11A13D6A28A33CDA9B153DB0B1BB3E19969DBDF131BBBED56DF23D2CEAC63D7422213E8EE4F1BD5394413E5439803E8FDB6C3EA9EA50BDDA29983D35519FBEEC9B39BCE8E8DBBD29CF50BE263492BAE313233EC1D58BBE1A2434BEB4D2993E7A766A3DA826703D757504BDDE02E73D788A6EBDD446B63D67A1273EBAB3803ED0319A3E7A8D3DBE4EA6C53DEDCE6A3D4353323D95ED02BDD60E99BE47CB643D12D4183ECEA5DCBDB42AAB3DCFCA3A3D080CF0BDAFBD6A3E3893BEBC840453BD0631743D84263E3EBE9DBD3D81AFB53E3E07ADBD64CCDB3D2F7E453EEA83DFBD0D0F7C3ED04241BD0360DD3D8CFC61BE3086123E3897AB3E16E4E63BD4D2483B2ED39CBB12B2CABEAE6648BDD5545E3D8168623C4FFD85BCD261803EEE47913E989962BE8FEC09BE5126263D402487BD3274803DFCC415BE3637823DAABF35BECCA6503DA3E0973D2D11DDBD994F59BEBB889F3E41CD493D8698B43D211347BEBF3AFD3D8425BD3CED18933D21E723BE9DC437BE7EE19C3A945473BDA65A3E3E2411313EAC8CC0BD8AEFFF3D70C7383E0C92613E62E7983DFFC506BE55161B3E2C0595BB99218EBE7BCAD93D57DD74BEE6EB9CBC0FA9963CAE3AD2BC0C369C3E9F04E9BD613F25BE2AE43F3E7DED86BEEABC523E1AF1DD3CB5310E3E5391123DE25714BE069B8F3D2D8E7DBE889470BD901975BC071D00BE0C72C43B102EAABE4ED4E43CDA85B83D788563BEE44501BE0ECEA1BEA155D33D1A8086BD541626BEAD8E15BEFBD15DBC3DA5B73D609B6B3DEC0060BE84F3F73D9F260CBEED91A8BE1474563E1112C03DD7BC2B3E48312EBE2365683E83C812BDD1BD65BD5969613EDC387FBE5C25EC3E7B5C96BEEAAC85BE5FD2BEBC438981BD5E2738BECBBE1FBED509AABD627B17BCAA14493EEDB6BABD255B1B3D4108903E8B1D973D039481BD96CDEE3DDCD1E53C6907313C74ECA33E653F46BBF3A429BE9ACF17BEE4C8953B81840E3E5C345BBE4A82A83DD29FE6BDD9E3063C4DA5023E198F253E42DA5FBD2DB38D3DED16653EF0E62BBE8DC9B3BD2A0898BBDCF09A3DA385ED3DAAB5A2BE4E94B73E6E64D5BE4B61083EB7D782BE646EEC39AE01B2BD06776A3D7D619A3E23EA40BEA9B4F6BC34B92FBEAE31233DE2A71B3E55F84ABDCC19AE3C1D0B0F3E977027BC0666893C8F95493E35F34D3DDD69EBBCDA3C4DBD3C0F833E1ED042BEFB55AC3C03522EBEDF7F40BE0A21A8BD0DC7F83CA78D0FBD10553D3E1252033E907D8E3E8D39D9BDCD4FA13D20C8B23D3A6B8BBE581CDFBB62CC04BEB8A5133FEF81873E7A0A3F3EDD55323EF9AF95BE66EE59BE22C7AFBD592DB93EBD9D733E186935BDA7FE5A3ECA9C96BE8FDE173E0F0A5EBE7638403D3354DEBE0B7B62BE2A68B63CDD1A2CBE925FBB3D518AC6BDBD8890BE9196883EF2AD533EE65126BE6F7DB83EF79C01BEA78B69BE523F10BE32F6F6BC8031C2BE6047013E5393313E9B1704BDA3B1983DD8F197BC566D4C3DFC6575BC3BE01C3E6D53A03D1D5A4FBD25B8223EA1C7843E869E26BE8145B13D0F1933BCDB12673E5ED529BEBD5F093E7F0136BE9F0C723EEC4C45BE1D7A023D548CB3BC7E39A2BE873F173B27A42BBEC244EC3D76F898BE8D97A33E0595E23DCA95C5BDE7FCA7BBE642583DD375FF3D91590F3E8400903D06ACC73DDA6A3C3D24273EBD56C12B3E58826F3D45FF92BD0258C8BDA6F717BEEE04133DCB1915BE008BC33EE765FFBD313D4E3E4F1B41BC10FD19BEB01EF3BC2A6468BEE383243E40B52C3ECF434B3E7D4C6C3EFE04053E5B96063E96EAB43D6670093C0A7F953D1A117EBEF4EC3A3DC2B53EBEF425BC3D1B8F853D20916ABE25594ABECC69343E43650FBE33B73EBE7E1868BDAD9F7ABEE86CB93D4A30C3BB015D5A3E3DE489BE2741C83CC9AED7BB726B59BEBCF6EB3D958C39BEFCCDBB3C06E655BE2DE017BE53526ABD87804C3E591D45BDEF40A23DACA5473E178137BEAD7CB53D6EA9383EB31FCABE38A7F23CEAEAE1BD9FBE243EFA8212BDC4DFB7BA8D993F3E539EC2BD26417ABDE57B97BE3C9B823D9F95D73D9ACDDCBB41CCEB3D2749F7BDE916B2BCC3DC263EBE6A18BEA4BC91BEBB89573C37C4C23E92791EBEC1D811BEA1E4BD3D741933BE64BBA7BDDC93203E9869EB3C81AAA73B5549FDBD7C3E2E3E5C89C23DDD66B83D38F094BE7A4B13BEC32E993D238DD7BC248ECD3E2FA4873D6321C3BD6036A6BDDAA01B3ED4A6403D71FF7EBDA1F5FCBD35491EBE8C246D3EB0E62EBE6F87473D6C35C6BDE74B06BD94709F3C67DEA03D44A4BA3B2F8D4CBEAAD5FC3D4FEBF7BD9E4D7DBE2333693E60B854BEF4F373BD85ED51BC976C0BBD67FE5CBED4501C3ED2DEAABEE4FC6F3D6BE203BEC6C24B3DDFB4243D803F913DB0FA39BE8FDDBB3D2F91B93EBFA65FBD9C12293CAC931BBD277580BED6BCF1BD8C27A3BDE21393BEA6EE613E6A8090BDC3F97D3E9B3AC6BC82DC18BD657FA13EFBEB113DBE2092BBC0F5333E3C322D3EE5E62A3DE0F6273EC348543EB8D3B73DDB8E573E023892BE947F893E6C6B66BD95ACB13D159AECBDC8203B3E7EC53B3ED0380D3E29A85EBE41F321BEC13075BE1EE36C3D2C5DA93B995AAABD4A0AFD3D42C119BEBE7927BEFBD129BE1E9FACBE2FDD2ABECFA1DBBE60FE17BE51E00A3EDB15D63DBF02773EE905E0BEEB0A263D4EB105BD9E5905BC519A0EBDA71A3F3E7C77453E81463D3E0BB58B3DF3E6263EFF0A45BD18147BBE97E5973EC6A4E93DFA0A0D3DD9C999BD1178683E449F3C3DC31305BC5C03D23D4DDA18BE4FA44D3B7DA1EE3C075EA13D4725963DDD5549BEA5641C3E7291323E6FC9083DD6515FBDF906B1BE70C09A3EC4D7FFBDA29C83BDEE5383BE391F35BD56F416BE57F33D3DB5DE7E3D457EE03D813553BEC505843D128B233E6C798C3D8D00B33E91361EBE484ED0BDA6FCB0BE3F6C34BEB8D79D3ECAC9E03C8987B33D9CDE94BD2D682B3EC80A67BEAE2C093DB2956F3D05687FBD9684213C8177693E7E134E3E",
      torch_tensor_16_32_torch.float32_1: "0x040000000A3DE4BD430AC33DE009723DFD3E7C3EAA48E8BDDCB6043D26E7D1BB8779B53EB5A8813ED237823E37A1463E2BAE48BCCC60DD3DD6A7D43DF57AD63DBAA1F2BD389B283C01187A3B3FAC36BD9234903EF262A93E2DE593BD68A342BE577C3A3B56C04FBE425F9D3E566F973E0BB9A53C777AE63D0AC290BCB75978BE4D56B7BE2313F6BBBB03AD3D3E273DBEA35B253E2DA5E23E06896BBEBD805D3E95D5083E8F565DBE6F4FC7BD89E4ACBDF470213E02C59CBD82070C3EF0FE9B3DBF850B3E4A865ABB7A2AF63D5EB8F5BDDE7A4E3DA8E439BDE1FB393EF8B82D3EB4E1943DDB6A80BDDF7171BE64F4B33E8F1CB63DCC2F0E3EEB1ADFBDD3B8C4BE4DB213BEB4F382BDEBEF2D3E6D8E39BEA37C573E8FD883BD276713BE0FAB723EB91B553ECD91553EE861703ECF6F3F3C3BD0803EBDEFBFBCD5810ABFD39ED0BD81A5EF3D676FEF3DEE4B873E6AF9D53E38667D3E3C5D52BC6154DFBDC2970A3DE6549F3E50764B3D53CA153E24AA47BE1274073E3CA3FB3D2A4BE93D9AAFE1BD134D06BDEC84313D9660583D5F836ABE3E08FB3D141332BED83F15BEA6D69B3DC35E703EDA90E23D379D98BD7011B1BDADC263BEA004863E5D5D8C3EF744AB3D841C473D71733E3EC0E2773E4576833E8C588EBD00B392BE9E2A28BBD71179BE98835BBD9DAA893E2C0E6C3E5BEE793E397E5FBBEEBD7ABD29ED1DBCD596013EC5FBD1BE74C1E1BDA07AE4BDCF0646BE441742BEE5471BBEBDF8843D595B97B7B133293E7A2DB73D655703BC59C95ABD5796D03EB5AA7ABE058D39BC1CC147BE2831063E26642D3E5E44F5BD723F35BE01B7723ED1AF54BE3BF81C3DDB73F93DD17C673E175BA93D64D3C93D1D1AACBD157E4D3E7B2D313E6CB261BEF15D5D3E8509CFBD9E6305BE9228A33D628F09BFDD78A53C3904AB3E282332BEA216F63D1DFD57BD3BE67BBE8ABB22BD138AFD3EC2AB24BE81CCA9BD1C625E3E92032DBCB72CD13D530984BD1FA4AC3E76E1843DA243623EB882BFBDC40C1B3EB0659E3C0616A0BD35904C3EECC0E7BDDEA8EB3D209869BE558939BED8794BBEB569CA3D0D2B293E32284A3D6F666DBE5B8FE3BD879C2D3D8452B4BD6FB7A1BE53A45BBE54307ABE2D73EEBC19199A3E50DF0EBE1AC7A53E8C13FABDDF3886BE7DD2D7BD74D6FB3CBCC10F3EAD32233D5175D73D896ED03D721F0CBE211FBABC85DA4EBD9B6EB73D15A982BEA1B31B3E8EBC8ABD75CC0B3EFF457B3E7F3C7A3DBB6609BE0923AABC78FB853ED0E817BEB725C83D537D9FBD84B1753E04A288BD0092F6BC8ECEE53D61CF6EBD5D3724BEA77A803E6F41713C0A6BE23CC849A5BD9CA6E8BDF0AC2ABD3462D53DBE34263C7CD645BD524ABABE27FACE3DC67EB23EEC6BF0BDA9E9993EC76180BE3D868A3D0EFB2FBE48F784BE8C87DB3D676D94BB79A269BE407FF23DD0D0083D77E13DBD2AB0703DD7ABCFBDD5E7513E4C0F743DAF533D3EFD29E7BE7A10053EDDC963BEC4A4093D5F7BA43B57BEADBD84CB833D2E2D763DF07D633EB1AB14BEBD3194BEB59846BED3BA8FBD8D7B78BD58778F3DD8B5A43DA1B5AD3E022613BEE261EEBCC5B6AD3D993CE7BEC696A43E3FC403BE5127A7BD82F28EBB574F903C6CC47B3EA5AAAB3DD40F7FBC240A8CBDAA254EBD292855BE56D2AFBE7C98953E310AC93C0B72CDBDA620373EF125D53D5B7F14BEE69C5BBE3CDDD8BDFEF2E6BEA5A786BD33A7563D37D6E4BD4461F0BDB27F673E75A65B3EADA56FBE1606C03E555325BDFDCA113E18B327BEC178083E952CF43E429228BD57EF9DBD76232A3E072D433D294DD6BC04D19ABDF5EA0F3D74D0F43DA5322E3E64E43ABEA8DE523EC22022BE982A60BE5CA6F7BC92AF66BE0697163E3F448ABD272E3D3ED8276E3DCAC0513EF468463EF3D7DD3CE51511BEBAAC9E3B012A923D80CE1C3D16DCDB3DB6E5333D0C51B7BD105A773EFD45003EA0B37FBE79C46D3E4F763B3E312EB43DB01C303EF48AF43EF2BA353CB8092DBE113890BD28EBC8BE889428BA3C0156BEDAEFFF3D0EAA48BD50336A3C90B9E53DF81E933DA919243D19010CBEE587533DB1284DBD91A2843E08067FBD9F76B43D60B715BE3C3B2BBD9BD58C3D43BD843D85497DBEF03E24BE1CDA933E62E2F1BD77CF203E289BE63B07D4BB3C6B6501BE5F18293D3B32123E8C00913E0EB08F3ED94FDFBD72BE90BC0EF4513E73E5B33D2E672EBEA801F13DDF7CB93E268F3E3E31517B3ED0D36A3E37D51E3D23C5A7BED8AD9F3EFA2C063EC57756BD014938BD9BD1A1BE65386DBE173DCE3D5407243EAB4E3EBEB730ACBC39F3343DC630353E0158943EA874713D2CB134BD8B6F2F3D541E0A3DF93288BDFA312F3D1461A63E21B68C3D4641E03CA931B13C7518AB3D843592BDB6D4413E5A25D53C06E6EA3E71791C3E1A7F5EBE57E075BD4ECB2ABED7959C3ED52EA7BEDA5E1EBE499281BD37F12E3E4098D03EA416883EB7BA1A3E44AE1EBD9EBEFE3D20EA53BED83C4F3E74AA42BE168A4DBE339201BEC05CFA3D59370B3DF1348ABD5B3CC23DEA79ECBD974F1F3DAA709B3DDA5D303EB1C4AA3C49F0A5BD08CD36BB6C4F73BEAC1DF13E0005063EDBBF193E016B553C65D11D3B7627AA3E5683BBBDB16DAFBD4FD3463E6BEA1F3EA9C706BE55A9A7BD0A611CBD7FDDF3BD7A1DF7BD8289983E10C38ABE5A041EBDF263823B0A48A3BDB93F37BE0ECE243E65BA4BBEDE8BD23E5647493E0B2EFDBD562DF23C421601BE446BCABD3420A73D1CA6CE3D3DB855BD470B7B3E122E3E3E7BAB273E6AD1493D1FD73DBE3B30FABD27FBB9BD81715A3E833C5DBEF264A53D3579EC3DB1540B3EDD1F833D0B50A4BDEA543BBD3EFEC83E5258ECBD951876BDA7D70BBE6CF04A3E",
      torch_tensor_16_32_torch.float32: "0x040000009337893E9D8ECA3D3D8282BC2AC7823DB5FE5DBDBFA1633E8B3A6F3EB15C633E964792BD3D9F0D3EDBDC613EFD8FD33ED285483E10095B3EBDF7FC3D65B1CEBE0B5759BE3F50E1BDB07900BE7ED512BEB8AFD4BCF7725BBE79D07F3D6EDF773E15AF413EBAA4B0BE4D0A073E0B71823E1C20073CEBDAED3DCDA1383E76C519BDF6ABF33C4F1BA8BE42C610BE9AF5AEBE5D83C33C63569D3E55FFAF3DABE3D7BCFB31B23EB31BB2BC605A8F3A4C6C2F3D7CDDC7BD1EE7303E0FC92F3E17D93A3E2072CA3C658A903D264B873EEABC29BE2C8C5FBD756C07BD467695BEE292A63CBC4B7FBD21E7D9BD1B70523E86A53CBE2FE6C43D35B33B3D1E0221BE031AC13B50139C3D74D2CFBDD98F2E3E87D8963D5B814B3EA50C473E71590B3EE36297BEBBF9703DBD5B7A3E3D74B0BC22E8423DEF2837BDA6BAA53D78906FBE1BD2E0BD9CFAA63D55AC09BCDFF853BEB5E43ABE844C8FBE1D397ABE4E03B4BDCC7025BC8C32003E967D303E702928BE5C0FAA3D4A23F8BC6344CD3E458DD23C1D0B34BED5D46CBE1D4790BD2EB7F73D9DFE44BDA24FDC3D1A3D6DBDA90B5BBD41FC913DB33E983D605A8DBE44FE17BB75817D3E92E42C3CDFF9693E0C111BBEB85C09BE6D67AABE3AD029BEF3A6DA3D3D88C6BD0500DDBD5D23CDBDBCCFF3BD07B50E3EC0AB393D4884BABD6E3D4FBED344C73E0EFB593D0C49723EE2076E3D8F8003BED4BB113FC449E33D0116893CAF98943E2FBDC9BDAB551ABDF5526CBEDE6E00BD7EFF813B80165F3E9268233EBFE985BCF17580BD74C4DA3D326D6BBE4D802CBEECB6503E971477BD63CDE43DE663823E469EDA3EB982A7BDFBEC3D3EC951B63D21FDE73D5CF7603EBEF8FB3DAECCBABEE0F773BC7C41993D3C7F493E7CB9BBBE709733BE6E9E21BE7C77D03DA23EDF3C126C913EA1418BBC6997FB3C76CE203ED005FABD26E4163E900FB8BD2EC91BBE432F553EE87D88BEE21431BECA63103E8A19FB3C2DDB233E7BD6DB3D137849BE5380073E100B09BD4EF94FBDEDAD493EBAC753BED70B3F3ED44221BEF4FFEE3DDC7859BEC960633D0D619DBD892240BEA7B48ABEC7DB163D6334E4BC5BD485BDD12156BEDDAB8CBDF49E823EED8B18BE43DFFE3DABCC6BBC8E922EBE7F16E23C798EF53D10284B3E529FDDBDB7EE313DE16A513E3B41B33D4D05133EA56B193EFEB385BE1CDB603D8AF9ECBD8C6DCD3DD769A83DC978AEBB5A51B5BE8ACD07BD196054BE7A47343C842216BDE0E7603E40F59C3E6EAF51BDD199333E6361B93D343302BE35745D3D4E5497BDBB142CBE7AEBFF3D01937E3DE279203D12A8B0BC34B4E13B93CA74BE8D40B63D66E1A93EA25188BEBD3F843E6BDF5F3E144C7BBD388A293EA379FEBD3C8C483ED42A8CBEB54D1ABEA22D163D28B3CDBC2E13B9BCC394F33DF379603D142CB0BEDDCEB1BDE08FB3BC284F053E5122B5BE4383133E2AE1013DD7075EBD90D36BBE9268833E5158F2BD8C154DBDE1FED9BEF3FED5BD29A0683ECFD3773CA247DD3C97D7653E7B85E53D380D3A3C8917303EC0A97A3D656C11BD2EB69E3D500B433E169896BD3F64FABDD9E2D7BD7E4E1D3E4692D73D94E461BE1A40B13DBEBD9DBE6E2E9EBE4EBBB2BD3DAD3D3EA15B5CBD275E893C65097ABDFF5A8CBCD0751FBE72B21BBEE47305BD1B2E373E865291BEE894A5BECE17ACBC59F62E3E3BF0EEBD97BFB33C256E9BBD442C873E99DDE83C0D757D3E7FC6C53DB453CC3EDF4DCBBED3967C3EBF2C753D0478D3BE9CF8FABC4E3C813E21E80B3ED06424BEF555893E4E74E33C4DE0E93DD69EA3BCBBA3B03CBCC205BECA5C293C2313CB3D67E7123E8537753EB9EEBBBCBE012C3E371626BD3F2FA83DA25B85BE099625BDDAD0E33D01F464BDC3AAAA3D7B013CBD664B8BB982161CBEE16C02BE800EE13D5084843C0C5F1C3ED169B23DBF291C3D692F16BE88239ABD5027433E060FE53DF64378B912D4443EBAEB1D3EB952A33EBE43D53DE0D3D03DC39D763EB7E7873D101F1B3EB0E578BD3A9E213E4EC5B6BDD126103EE0D1D4BDA5B0EF3EF49F92BC3EBDAA3D0121853D5F2C12BD92275DBCBB953DBE89F2133E835F453E6BF520BEDDF1E33BA07A533E8929C1BE39B7703DC958B8BD8BDE683ED88C55BE3BF1E2BD5F6A023E4275C5BBC9FB84BE8E8AB43D84DCC7BC34BCE2BDAA2A91BEC169C13C03ACA73EBF82933EB9371D3E4424F1BBF98E843ED535A73C237A9EBEA203BFBDE82B94BE02047C3DB956D03DEA105E3E64AF213ED8FA65BEEC9B323EADB45D3D066F243E3ECFF63B9A15623EB76C8ABE9D38A1BC5029D43D771EE9BD4364423E5A84E3BD854A43BD3FAEBCBCB93A4C3E922DDCBD16F72DBD6AF5023EACD11CBDA321A53E59246B3DCB11833E05E881BC2DD124BE9EF091BE523B09BEABB2D53D0B75DFBCB2C5C33DF8F245BE354C9CBD17A18CBD7DFB31BE3C6356BE4A819A3E6A9CAC3D320940BE7E40CD3D335374BD7A323C3DDEB313BE82EF05BB349E053E14F1013D0CC03F3EC99666BCF0542EBEE2D2853DB97FAE3E4CFE55BE570B683EAF1266BA8A18143E52EB3EB99A3C1D3DE35F94BEFC70D8BD01B0AF3D0F409EBD57249DBEDC0D01BEAE6375BE5357FDBD70E74A3E4EA7683E9618563E512CA9BEAD7B123D4D93873E6F31893D0FF2183E54A99E3E0D67E1BD182B243C9EA7B8BE44AE1FBE6DDCB03C2ECA07BF1456B9BD790890BEAA61D0BDE907DDBDF46241BD887641BE9A6019BEA882D23D166910BD1433A0BD01E986BE43253BBE8DB57EBE88985B3E8C4F9DBE1287AD3DB007FFBE6FD145BAD8A63CBE37091EBEB59688BEB5AB21BD29CCB93C0F6F21BEF136D33D47A7263C3A1EADB82208D0BDFE928D3D8549E73E82CAEBBD",
      torch_tensor_32_32_torch.float32: "0x0400000020A9733DEF76AEBCD4001C3D6FA1093DA9DE9C3B2611CEBDB0612D3E5E4FDF3D402E173EB9BC8A3D4F3EA7BD7478B9BE1C0DAA3EEEFD8E3DBF493F3ECB94433EB643F33DF6BA69BEF0A0E23D0617583DFEFEBD3E431497BE52FAD5BD091D30BDF17F03BEBDECD63D0CC4733E5EC2FABD4584533EA6AC573E989B47BE78A3793D46750A3E452C1FBE0C7053BD647D023E4AA7423C3EBBA5BE603E7BBD6A50B1BDEF0A7F3D6D1F7DBE53D20E3D7023DFBD1566553E31C67FBED6802CBE8BAE673D795562BEF76A02BEDC1CA13CC7B9243EE5D44ABECFA5E43DBAAF6FBD4BF0EF3CA32B3EBE9354B23D49FA593E7F7398BCF5E9A1BE7B0833BD95D89FBE0C1E66BE452C833BFA6E903DEF3E77BE5ADCC6BD552E07BE9DC706BD536D6FBEC66EA0BDCF3F49BEC09310BD1375583C593C633EBF9A5C3C2A10C7BE3E497B3D22C2C13DB33C413ED99C3CBDA89C2D3D92B20BBD3AD3853E2D21C03D7223D23E4453D9BD81CEC1BDC0A3B63D1437853DAE90EABD4516CBBEC0DF73BD28F52EBD0CC72E3ED0F42D3E50F89ABE314D2DBEEECEBA3CCCA165BEB4342EBE8B81E03CE299F53B485C27BE1A19A23DC10A10BD209A59BE95D43BBEA0E4813EE6E47CBD0B0899BD945182BE0BF1FDBE979F123EA319DC3E0015BF3E1424923D02ADB73D244FE2BC0A0A613DADF3813C04604C3ED8B021BEF90794BEE8D3403DE03193BD2F1F09BE2D6EC53DA8CD86BD92E50A3EF781FEBCC0A9F9BB1399B3BCDF1B013E787E523E0CA4053EBCC6043E2F7E693EBD48F8BC2A6CC33CD69B9BBEC6AC2F3E5F6D74BE5A32B4BDE4E4163EC086583E35ED3B3E8B9C243D015B86BE2D66213EA419C33D2904F2BD9E247A3DC250533ED4C7373EA29B493EAFFB933E5FB518BE08271CBEBDD45FBDBD65A2BC2F5847BED9B14B3ECF3257BD93EEB43DC5425A3EB756F4BE4213603CF7C72FBD8F00B3BEF773303DC3440F3DA844C93CA5833DBDFE0A90BE9D9A0D3E884AD43DA2CE2A3E1A47903DBE0C933EE4ABB13EAECF2ABD23CC8C3CFFDB2EBE9B70C3BDB77C843E97E5063E5DFB9FBE8AF56B3E2EA9DABCFA4828BEF97CD43D8493E6BD73C401BE4FFC17BE2A50BF3DB6B5BA3D4518503E71C272BE6886A13E66AE683ECBF54F3EB2ED9CBEF4736A3D023034BDEA939A3C419530BDAB7921BC4C2B923EED2AFA3D73A2143E1BBB42BEF0B4BCBEE31A79BE105F21BEC2CE9EBBDDB1273DC599523E1C53583EDEE6D03D280FA73E8BBA25BECC77923E6D687BBED7A9403DD2EB203E3E14913DF108C6BD00AD62BE5CBC0F3EF3949DBD24F0B9BD6093E13EA65F323EA81BF73CC9E97FBED38156BDC1488ABDE6E61E3CA1E6F4BD26E9243E545E293D7188EA3DA752213E41F4143EA7D5083EBA73C1BE8B47483EA7CD023E756CF13D80233B3DDF8368BBA73D5FBE6D1994BEB0AF75BB328B82BE11128C3D0F7D4B3E7ED33FBE0DE902BE83301C3E5161ADBC43C899BE4B5D8EBE7BEC643EEECAB63D79A762BEC774EC3DAE5482BD49A6BABDB310833ED965883ED5781C3EE02ED7BD90B1BBBD38751ABE71CA913D0C14CBBD296D093E20C469BE2C264ABDFD0504BEA2A66B3B812E4EBE29341C3EFE5B273EAF18383D033F073E634B883D4FB13F3EB65509BE7DA4553E325C003ECE643DBD5D4AE4BCF14C273EA56D873D2C220EBDAEED6D3E21EAA53E55F00EBE14D941BE8A3189BE886BF3BD2E41243E422630BE68A80CBC10C760BD4AF4E63DE99D843DBCB909BEDF2D71BEB901B4BE276EA9BE93EA013EA0B703BFC80E453EABA697BEB517A2BD0B93823CF7B5E4BDDAB29ABD268747BDA51E6ABD44BC8CBE7DE1D83BF1E674BEDE8533BD89511F3E69DBEC3DA68A95BDC5BA86BE8BCBE33DA39ECB3D9125D3BC5117203ED7BA8B3DBCF4CA3D0BBC583CA0A0F7BD6D4942BD870FFCBDFDB58C3D54680BBD8E8B48BDB65CCEBC40B6B8BDC6C4743B9C86E13D5FCE063D928CC53D6B421FBE7CE981BDEF5C0ABCDBC529BE54B1EEBCA824D53DF8E688BE3A7083BD08021FBE2980683E8D1684BDDF11083EEC56E5BDF32E0FBEFC41D33C9BA08D3E0E64C13D74B1A83D2677983B3CB504BE9CEB903ED4FFA5BEF8D3433BE61814BE26E0863EB3581DBE8B47D8BD2E5C16BE96363DBEFDB2B0BD3B6BCA3C0F83BD3D0D43C43D21617DBEB7C19EBDC8953E3E4E49B43D507725BE6AE6C03EDBF8B0BE975AE83D6AB20FBE7C2BB2BAAFAC09BD3564D7BD6B3E8D3C43BA50BEAC5560BEA9946B3D5C101ABDE162073E416C073FA78944BE12AF17BD335F19BE63880ABE45C2AEBE4ED36A3E534B0A3E3D8CF13B286D653E218058BD05237CBEE476D73D353A8BBE9A20A8BDDFEAAE3EB0E8093E5382163D11698BBD16A8EEBDFBC90B3D6383EFBE8CF1673EAE8728BE2909FC3B73FA883E721372BD34AD373DB49E85BD9914273E3D9FAD3EB783E2BD432274BE4F09283CDEBD7B3EF9778BBD3D2CBA3D97F20ABEFC77133E3709273ED67786BEA6AE453D8C6CB2BEDCDC16BE771578BECD354D3EF48A083D23A460BD1C324B3E192DF93DC4ED963DA43A213B97585B3E33D3143EEDAF79BBB854EEBDE9763C3D5C582E3C6D43783D32AEC2BD1CEA513ECBAD25BE86F7DB3D73B8343E2759D5BDEF99CF3E6DFFBE3D5879943E13920DBEE0AA92BE425DBABD5B456FBC2EE62BBE770CE13E74DDD33DA5C04FBE8CBABE3C63AFBBBC4BE0ACBDA28B4E3D1F14BF3D31134BBC2B26D2BEAAF36B3E5CC70BBE099DFCBDB0E5853D2D431EBC65BB253EC837B2BD5240E03C8EB84BBDD6FDC03D791773BD9DB17DBE069D043EB1331ABD3A0279BDF4E13BBE22EC0BBE57ACEC3D27D738BEC67493BD5EE249BE4E90943C8D0D5ABE8B584CBE278B5FBD50F15E3E6C35AF3D1DACFEBD1C9EA6BC0ACCB2BD6D103DBD06E8E9BDCA3E96BDD090DABCDF218F3DBA30B3BE6848A0BDE7AC73BE0C7C213EA5947B3E75BB2F3DC1F2303C169299BDA71B593EE47E5C3CD88BFD3D381628BEF752543D7D0C093D4A90E3BDE6C9D2BD24C686BD86E4E33CE936983EEBA5923E7052463EB247233E92B6603E6305EFBEEC56713E5C345F3DDC8CE2BDBFDC1BBE40A318BDEFE7033E4BAE123DDC1F48BE065D80BD55DEA93D264D0FBDF333C6BD34B2993D52A1A4BD4AFF84BE672C603ED874E5BD8B609EBEFF19DCBC0802313ED21844BC49CB5BBEE3D001BD25F3E13D290D91BE3C244C3E41DF8E3DB6A738BB3EBF12BE838E0F3DC8A6353E974A2D3D90A308BEF7B5773EC7C7F2BD159B48BE0D5C293DD7691ABE6619A1BD889FFDBD5724173EAA8D3C3E4AFD8F3ED6411E3E5024983C432C18BC86814EBEF5EBE13DFF9B9C3E7436DD3EEBFC2A3D8256493EB29210BE4E885ABEBF60163EB2B903BED39855BED7D115BCA5824BBEEBE55B3C9531A4BD0F5867BEACA3C0BEAEE5043E44F977BD553B54BE453FC8BED102483ED5A885BB3C2AD43DA079CEBD8CFDCF3D7DC00EBD0298C4BEE701943E1382B2BE806D36BD78F2563D26A38F3E02876EBED2F7253D4E49DBBC381EA4BD6E7E24BD026C153E5180EBBD8D29A23E643FA4BE67EECDBC8F9B16BE5BED0B3E5EAF45BEAC1FD43C7BE9003CA0F446BE0FC2BFBDAD45813CE9CC6EBDAFADBA3EA9BBAE3CF4B42EBD282FE33C81D0F7BDA6651E3E5AF23DBE1B5BB63EA94FA8BE1106AA3D0FDC6DBC2B38953C99293D3EBE5AE53EB0944E3EB98319BCF87D9A3DEABC653CEA0949BE9A89803D3ED007BE64FC573E28A4533EAC7F38BD700ABDBDD018B13E30E37DBDC318683EB42A8E3E5AEF91BE1515BE3D4BE657BE6C3F5A3E951273BD6C1C5F3D531CACBD8EC0963C562682BE6BB6D03DEE4FE3BA5A0536BE211103BE89F457BEBAB41CBEA9CCA8BEAE2A253EFF8E20BDC5A37ABDAA630D3E3E3693BD56E8F8BD43EF803D5C5B883D40A2AEBE476037BE00B879BEDC513B3ECA79D6BE3F70EF3C3D0A7B3D0EB17F3EE1888FBE4C1C543DFF11873DFC05993E8AD3B0BD5A9F94BE46611A3E9CB84CBC23298BBDFC1BC6BD9E4A213E9742473E02017A3E0512C83D40408BBD814F44BC42F4093D819547BE4A12053E55F9083F647361BEF144A23DD98A39BE812D3EBED75BA53EC0EB4BBD4840E43B21BD8C3EE446C63DF2EAC3B93D21813EEED03DBE50B93C3C1B6D7F3E3A5682BC099B8CBE472FF7BE977332BD20D0FD3DBE7DB73D6136303DDC494E3E4DF02A3E9359AFBCE8F4E93D3BEE4FBE88F9443E0EA226BDDEC0EFBC85FC133EAE51A3BDC289343E9A3D84BDB8AA07BE390C06BD388F57BD2970293D979E713ED56C1F3EA3C803BEF52F2ABDBF4138BED5C0A5BDF8F53DBD3D362C3D843F2EBE5FA411BEF114903E6B1FBDBC8FA22DBD8ECC7E3C770C55BC61B48C3E82A89FBEAB9231BEA5F21A3E77F1903E62EE3ABE67E6173E6101173FD1729BBE903ACD3D06C132BC41B39EBDD2E076BE9108D7BD8AE20FBE17C9F9BD990BB4BDB6AC813C54E5FF3DCC3B99BEDC7B513EAECF783E713EC93CAEB370BE78A622BE4B65A8BD52341CBD93D218BE229CC8BC3F290A3E8502853C96DC86BEDE7E433EFF9BF6BD141CA53C66325EBDABD667BDB1E4A03CFE39B7BE75AEDD3D115CA83E4A8F03BED79A123D8D3A00BE65193BBDCC40CEBD94AC1BBE1F1502BE460F6EBEC899BB3C5EC7D2BD129F383D8B64673EA1FE963E649F913E54C2DFBB1801E63D7F41CFBEACBF683D99554B3EDB7228BE883DBB3D3E5425BE7CB3983D3AE1883C1D5B2A3D11CF50BD3E945EBE84CBB93C4F70B6BD7EE70EBE3A7E26BEC1DAA53E66993ABE37CF6FBD4E717C3D06855C3E97FA8DBD5084503E3EB0FE3DFC53FFBB1241793EBD1D9DBE77D1F2BC1922F53DC5DC2C3E634D153EABE755BDBDD3173C91AA5C3E130192BD2836ECBB910E85BD3A10793CE7FDBB3DC2AE273DDC1EF13D286392BE0907223E102E173D2C86DDBD250D3F3E8EC9D33EEEDE66BC9DA40C3E5F1DF23DCF1373BD72D8A83CF39C1C3ED1D7453E09CE673EAA07AD3E8148C4BDB0D4083E383EC83C910C6FBE19A9BCBDF6626FBE453CDABC76C8253DFEC8A83D69162C3EE044833ED329CFBEB4647C3CB3F2F63D63BC5C3DF42FD4BD98C7063EF0C7AD3DA7E287BE65DE423D7CCDBDBCB314043EDABAEFBD69C2793CE58DAEBE0DD2773E7C7C37BE0FFB223E74AB103D9381ED3D2330F33D8CE5513E85B5DC3DAD241ABE174B9FBD9A9D893E61AA1FBE1D5B4E3E90AC49BE717A4ABD2EB5CFBDD7461D3EF5A920BEB27E11BE621001BC5055B6BEC39622BDB7716EBE7EE6EF3D28CC3B3E12106FBEE82C593EB6BF9CBD366769BEE97AE83D2568F1BDDDB4A63EC951343ED3D522BDF7E68CBCD3CBA0BE63A0C0BD2843043E79A6043E1FB080BE02322DBEB8265BBD3FBCCBBD1613F83B24C654BC33F05DBE60916F3E3D63503D8C4FD3BBEDA093BD97681D3EB5CA70BEB3E8F2BD594596BD3CDCDCBD5BDFFFBDDB946F3E2596843DFA3D8A3EA6D780BE41BBC53C5EBFDEBDDA3B4F3D594B103E4CB92F3D819A8F3EF5334B3D639C9DBC2D314CBED5E849BC9F7954BD4ED1733E2C57383EA0CD8A3E8A0B22BE980BC4BE128E253DD7AF65BE5D970BBE2A5D643EC43AA0BEE3BBE33EB618E5BD0D4E083EC97B943C9A0B22BEA8FDCA3D7E26ABBE30758FBEDFB4403EBEAFC5BD2581C53E715DE9BBA8955D3EDCD7863DD47C0FBE4600D03EF9A474BE402EA03D43B5B93E1EBFB83DB48D083EC1E004BE10A4E7BB8F0B34BE97354D3DB47B733EDCFF153C20F00B3EE370A03E33C983BE",
      torch_tensor_32_torch.float32: "0x040000001535BE3F8EEBBF3FC42F843F6D586E3FAC7B093F221A9E3FBCE7433FA4A29B3FC09C983F9A64803FD2099E3FC8F6333F257A003F5961A13F84AD733FF72B463FC4E60F3F679B643FDEED9D3F16D9943F2E61513F9A919A3F5C148B3F26F98B3F94D2393F88AD6B3F796D723F70659E3FD114A23F6BDF203F65C67C3F0A4B913F",
      torch_tensor_4_torch.float32: "0x040000000000803FCDCCCC3D0AD7233C6F12833A",
      torch_tensor_47_32_torch.float32: "0x040000002A77A53EB31687BD1AB41B3E98EE973E30E495BD38C6073D3353243DC467EFBC882342BE6800003D41B00CBEF0B662BEDCC6D0BEC6AE393E9C6ABB3DDA05313EEEE3743DC7493CBC6706DE3D86A0A5BD86DF383E2E7E5ABDC32007BE8575073D9667C93C055A623D6F2B7C3E6A4F68BD37F43D3D5B9276BEE92F8DBE0AEEC53E7AD4A33E0840CE3CD1ACE63EB658ED3EE6B6863B475EDF3EAF3C2C3D37C08DBDEBDD593E628B233E75781BBEA74621BE29C8CDBDB23835BE2F5FB33E5A3C9ABD836E90BD52DE06BE12CF01BD7210033D92BEA63DA1AD63BD560C033CEE283F3DB095E23D27138CBDF25C82BE68ACDA3DAC548F3EDE074E3E46DFA1BD20D31BBEB1A8A83C5910D53D5D5B95BEBBB72FBCA6A3513E0D85EB3CE28D943DEABAC93C4B0B88BCE6FA86BE44E4E9BB7BC490BECFAEC83EC13732BEF4F1A83E633A393E4F79183E45F0B03E3FEFCBBD33AB673DA1085FBE1455C63D19CBEE3C8F8742BE10231E3DCF83BBBD973899BC8235B3BE0F2D53BE6556D03E9397253E37E2D03D4277C63DE75C7ABD17461A3EAB133C3E14A5B0BD3AD9193E7835573E9CCAFC3D101DEE3D047C66BECB11F13D24ED4ABE558032BEDD1EAB3D0DB1DCBD3746BDBE0BA464BE3E6B4ABE2ED9A43D5DE3703E858F913EB01D85BEA0C2A6BE74E1093D1A6BAF3EAC62D03DB0A9C33973347FBDB61FB8BCD7F1A4BDB6618ABDF5F01D3E179FCD3DE418DABDF80A95BEE3FB573EA7EFE03C3B61BC3D36BAF13BF8EDF0BC8B58DD3CEFCCA13E22F16FBD8DCE0DBC4DA9823E3AD0263E19FE973EF951EABA9B74063E84F2293CB28EF33DEF4638BE766DA43DDEE1CB3D3C76703CDCF11C3DB78126BEF90AD5BD12CB05BE03FE48BDD2CDF939E0E5EFBD61F0AABC02F7533C14C4A8BD4CCDD6BDDCD4F43D6E8ED7BD80111DBEF815393E3F8DE23C6289ACBCAE8E033EC2A2FEBDACB201BE2E9C873E6EEF103DE2C3BC3B6FECA0BEF50691BE517DB6BC34D8E33DBBC4BEBD9CBBF9BBFC1EAC3E6911B2BDB55BC33DBAE923BDDCE0C4BE17A6EEBE85C9923EDE9D0C3FAA87B7BD912918BC69F5103EF6C807BD9456D13A3FBAA9BC4F3CC838B6FC0A3CADB8F53D08A63A3D5FEAA13D830B073EBAA91A3D5D7716BDF087F8BD4C4389BDB5EA683D271C94BE1EFE9C3E4DF3ACBD393F9BBD918D0C3D3E9935BEC120ABBDFFFDB7BD1D669A3D8EB24EBDFDC1BF3CFB9F34BECE998ABEF67FBD3D4FED893EE8B8DC3DFF0DF2BD88A1B63EE2DEEF3D7FEAA63C3111103E79B450BD15D0723C751E4FBEDE671DBE8E36D6BD478A75BE169AACBD12F909BDE10750BCCAC66D3E68C6653E5EFCA93DB6006E3E84400CBD9EBEF63D2E0B9EBC022209BD8144503E0C0832BD1365973DF9DF7EBE530F263CF23E56BD0CF293BE445999BD41E8A83E248937BEF5C4123DBEDD51BC7D8CE1BCD211E23D34CD5F3DE851AA3DC5907B3CF1A822BE5D4AE53C65C84ABE4438923EA1C4453EDC0D833D519129BE6B2A67BD5873E53D5D1982BD2D2D2F3E5A1DAEBE99B57B3D3A5611BEEAD78D3E565014BE897F26BE111D1C3E0DA299BD2F07243E3FB4BA3D145CF7BDEDF9383D50D1BDBDAC19F3BE10D0A2BEB03F943DDAAD953E665F843DF5B797BE8C3C4EBD6B59413E0DE673BE4C89B13C97A8B53EA14D023EC6E208BE654D463EBA523E3E697CA9BED4655E3BAB1F053C570C97BDF3EB52BCAF54A5BCEDE984BE9E0627BE27C1443DC5849EBC0AF201BDBC8834BD113174BEB1AF0E3DF57FFE3C3F80B4BDA63901BEECECF83D1A30943CF2CEA33D09C783BEFC7DAA3DE4F009BFD66F50BE5D279F3C415B383D70859DBED5D5913DB13B52BE491749BEF389A9BDFB7A273C90DEB8BD809098BEC66014BC0F3051BE591FA8BC0107E1BDE81FD2BD8E16813E0A8693BE5799893D6527943D3A55A83CDF4800BE629BC1BD4831AA3E57CE5C3E16FEFD3BA68C3DBE26816B3EA8F6AEBDA43C5E3E1B1FCB3D2CE6883E6D6CF23DEF7333BE87EE843E0065793D1428B0BD1CED26BE3B0DF6BD9CD2A93EC87CB9BC9A26B6BE47835C3EDA0E62BEEB52F6BDA0D9B43D9B3A82BD0AADE6BEA6049CBD780698BD48AB4A3E78182F3E419F5DBDBD709F3ED6C2913D2D3D93BE137D823DDCF8B93D5A718B3D5512BCBD15A2D0BDB22EC1BD75D0693D67856F3EEB66ABBC5E8693BD034D473E86AF273DF1E088BEA424EEBCBC29943D937C25BDAA3B05BEBF4C813DFDEC32BD897C903E090B1C3D92DFC7BD2547433D3FB8B5BE959789BEBE7AB53C681A143E230A3BBE7EB6593EA06F1BBED46E083D6258D0BDF3638CBEEF09173E68B61DBEF7BAA83D284610BE06F34E3D69DCA8BCD4FEEABD82274A3EA15C9ABD988DB6BE0448AA3E8A64A03D301190BE7032173E65D72ABE7519963E70506DBEB34A3B3E58A67FBDBFC456BB17BE29BEC34ABE3C22A3DFBD4607A13D52FFB7BDFA803A3E7E6B993CDC5312BDC82EBF3D7B3EAA3D44B815BEEF964CBEAA0311BE0383173E5D97A0B9C43BABBEE4677BBD21C9B4BDDAD6E23D994DBE3DFF74BC3EE24491BD0FB7BF3EF4EC10BCE3CF9BBDE315913B10C5483D20454DBD89C5B43DD7EC843D4AE904BE6B0A563E6CA0793EB1F3B7BD2537973E974606BEC7D541BDD871ACBE96870E3CFCF330BE167989BE7D3BFF3D4C803BBEBB33ACBDD65233BE40239D3DBC3186BD51048F3D4BF4EF3DCF80D73D2B622DBE366F3F3E8C0B5DBE2D18B63E81040BBEB81540BEBE2E62BE7F4BA33DD844303EA0ED9BBE431399BE7BA39CBE243952BE68DB32BE15415B3D302DDDBD5ED7353E78C91DBE76159CBD23596BBD3A80793EC3216E3D5F542C3E69EA2C3C358F383E0304BABDB3F4CA3DD856123E6A0C863EE4B70CBE960FE9BC9773B0BEF7BACC3E0673A5BD165FC13DAB432F3E80C987BEAF65DBBDEFD0E4BB57C9A23E01C3A0BDC8E230BE7B21EFBD394DC0BD06166ABCE33DABBDFA0CA23CE9E8023EA0DB2BBE92CF96BD257B0DBEF417AA3D0F00213E9182A93DB535053D57B9C7BD79563C3CAD32A53D0189ABBDDF0914BE326759BD4B6B02BD779B2F3E95E784BEC12DA6BD88C902BECD4BE93D4D6308BEE62DF93DA345D7BC6E95E7BD71CEC43C1BF318BE38360C3E739420BEEBE7883DEE8C1ABD8BB638BE4635D6BD64ACA3BDC819323E60F9823CF4E69CBC7031A13EEDE7473E5C8B5D3CEEBD253EF6A53D3E20358C3D0CC84F3E5153033E9F379BBD2DAB93BDCF5108BE5DCB48BDF4CE0EBC18B7FB3C026976BDF1DA84BD6D0063BD0F71893E22F323BC3579EBBDC6BE3EBC314ECA3D61E3913E942DA6BEE3484B3EC10FE13D0BE1CE3DA1E48FBEF2665EBE262F243EE5E4A63C01B2B0BE7029D03E8B27DB3D6869923D1D5A513EE8DB393E3BCA30BE1E65643C9C0B043EB5679CBE29C5B6BCA594FDBD6639F4BBC0EEE73D3F00273E2313E0BDCB9D12BEC859B93CF312113B54E4563D4FE1AEBEF3FD41BA6D163BBE71F72EBE2DE7AF3CCDDCAC3D4E09EC3DB3E3273EF5C42C3E34F8943B44FB183C4834AE3D306120BD057F283EB86DF6BD07C570BE8E571F3D7066D4BBAE249BBD0F9CFFBDF4F596BCF84C803E9CB8B63D2F2484BE77A0FD3D7DAE26BE794EFB3DE3A06B3DDF2C0D3F39544D3DC9CC2CBE1B9FC03E6CAF563DA62BAE3E21CFFABD51D2AFBB7C1427BE43A4913BA951DCBE8E4A0BBEC86C593E3A23C8BD888AF2BD0792A03DD127D6BCEF0571BCAFF0173E2829093EAF2C1E3EF0CAAABDB6853F3CE711DE3C4FA1A2BDD64FABBD6D0BC3BD3C55903DFAA58DBE24FF873E383E5E3D23284F3EED9811BE7D01953E9A69343E41321A3E8468123EA092083C4F4A2EBE06D71BBE9BFA24BDE942F53DDA8475BEAC30A73D93B3D2BD2E37EABEFFEB333DDDBD8F3E0821053CD50B0FBE090FC8BD3C0B34BE1358AD3DBBC05F3B12F29CBCF092D1BE08720FBD3A8393BD64FA0B3EFBED4D3EA9EFAC3E07B4C03E379333BD8D3537BE2FE21F3DF8A7723E24996BBE60D6A13E5E9C693DC6F0013E4B392BBE9EB838BCE6144DBE919044BEB93D153E44E8013D8DC1BE3D4B3E57BD0B7CB73D77256FBE326D95BC01780F3EE454E2BD425E643DC4B2B23CB4A93EBDDD19E8BD9F95A83E4EE5BDBDF8AFB73CC064533D689F2B3D4E8CCA3D76F88FBEB1F7EF3D272E46BED4B311BEBFD308BD139CDA3E300B84BC9A37E1BDF0B900BEA53A22BEF71B50BC466107BEBFCFC83D8FDC613D6008F4BCF3FD0FBDFF076ABD1E6596BE2A6D62BE63F15BBE08178A3E013F9E3CFAB26A3E473AB3BEF28D0FBE6F6A8BBD62F83FBE06159F3D9AE4D63DFABC1D3E7B38E1BD77FCF33D8E4F3A3DAFDAF0BD3F07D83C24AD963D4FFCA1BD8A3E9B3E3CC51A3EBF153CBE3A9608BF5379B8BD6D9DD13E57298D3E0699B13E525DB43E2B959A3DC1A67B3D1E88A13D188445BEFB2AD53D1B05D3BD285927BE7F60FEBD4EBCC53D4954CE3B9F1D27BE60FB683E6B58793B2149AA3D010AB7BD864C97BE695DB43DF90EED3D679C43BE1B60363E5D499C3D3BAB64BE807682BED11567BDDDBC893917565DBE75FC8DBD1157D8BDA7C6013E6F87F0BC0F9AC13C6E9914BDDD178E3A6066B1BDB5CB0F3E502E92BC4241C53CC899D83BCE36933DCC24273D72AAA4BEE3363DBEB62C69BE3EE7AEBC4645613EB71C983C6D638B3D0FF632BE30B4573E30E3B23E666C9BBE9257B4BD7DEDFA3D4CCC6DBEA509863E867E99BC6F924F3E7F02253E374D133D694C9CBDE2119D3D831B9FBDE50A123EE15D3ABC3A472F3ECFFDF33CD760893E05AC013C3D96ABBEF9C9053E18F62EBDD862453E6E49B53D0DC4513ED4FA6DBD8209823DDED5B3BD137D2C3E4911E5BE5EF2A2BCC345843E371DAE3DD3BDC7BD346C02BED216453E92A97A3DE99D75BE10B131BEFC9C4CBE2DF9923B59F972BE572D1ABEB2520CBE8FB635BE970D1BBED0CE4F3D4D4A633DD0781D3E2BEA8FBEE9CDD43B88CAF1BE30DA133E6734ADBD6FEFA73DCA15E93D9E79B2BB7FC47A3EDDA8D7BD15D211BDE5FA36BCB1DEBFBDB6FB463E4608023E8992C83D805320BD30E1853DED6C14BE7B31BB3D7F7166BEEF84683D63DD163EBA5A973E4822D9BD009977BE0649AFBD2B93103DFD8477BE6E5FAB3C2EFFF83A4A40D0BCACC2F53D9DD88DBCFC11D9BE05902D3D76A0DDBC82BB583EE3F74EBE9C7FF13CC8073DBEA666E23D0E0CAC3EEDC30FBE9E549DBDA21146BE3283AD3EA1590ABEE953A3BE243F9E3DB236463D16884D3E29E4BBBD469090BDDEC7253C5F195FBE27B714BDB5DA003E5D7710BA8898BCBD1963803ED80B47BCE58B8E3DDC189EBE7759B83DB822AEBECF6ED03EABE9EABD110F43BD0CEA153D4F7A24BE08FC803EA5A1953E9AFC94BD0B7D323E11C04DBE8FF5A5BDD4BA2E3BE370353E7C92093E0502C7BDF402EFBD435F4F3ECD860D3EFE6C8ABDF6B6D93AD8504EBD82E589BEEEA8FA3C02E91DBCD8ED87BE7E83D13CFBD83FBEBA6BEDBEE46EFB3CC74AF4BD00FCB03E2F01A5BD92C876BEE82C2A3D14A8263ECFC04EBED58E513EAB186CBD899911BCDB358CBD9660A13E1417C0BD256480BED97CA6BE38FD233ED4EF15BDA75CDB3DE5A5853C0788E53D313C30BDED74A3BC8EC8EB3CE3A80EBF0E67083E327DB53DF34AFB3D3794E03E6C70F0BDF2A9C6BD40B422BEDBCE6EBD48AEB13D4D66C6BD47F54A3E377FC13C11A86BBE99DEC4BCACB107BE1B9B29BD21918D3E82D228BDB62E5C3EDEF9353D6F88723DAC1ED4BD19FD0C3E79AD1E3E6B070F3E21614E3EF268073C5D1919BE2359D63DEAB6493C618EBD3D062FCDBC5E25BA3CAA611A3E9DB4AE3EE10015BE435F403E97C2C6BDA1BD9FBD83AC88BD37444BBE87963F3DBA0E2FBEE2E937BED4C537BE15CE423E06498B3DA773533E94103B3DF752CF3DBDDF63BE282913BE5E912F3D9EE7B13C7B1FDA3DC22FAD3D98F215BC819771BD174D9E3E1587D3BCA2B94FBDB02BD43D5BC2B1BCEB151C3D735E873DD052953D0715513E8C4D7CBED46C603E63336E3E0324C4BD87B714BE38FA95BED53B973E9D11863E0BAFBEBDCE83C9BD2242B33DC313573E67C546BE352AEB3DBB3F633E60C9A13D654655BDC7AD88BEE18DE2BDB7E24ABD247D87BED84B16BDFE88BC3D3832AB3D3A0D4BBA7A488EBD32FA713E64E08BBE65D92CBECDA3FD3D1EA621BED6419BBE5D33C8BDA484B3BD49BC023ED00622BE5CEA21BE68EF5FBEDBA628BED47C99BDDBA6873EC59604BE85A5FA3D837FE33EC6B1B2BD4BF6D93E26AD353E51FCF53D88F562BD3F5597BD3EEC66BD73C984BD12E152BDB5085E3EE244A13DE889343E6A817C3C4925533E62923DBE64A7233EE207C6BD5C3CACBE7247233D7F2B8E3D16AB113EF84EBABD1C4DC13EEB6ED2BC20A56E3CDE81643D95D8343E1D06DDBD864D803D149144BE715050BE8FF085BE79DFE13D43A944BE6CBDF4BD4FD606BEE861AF3D9F89933CF5C01A3E56BB4FBD465D333E5502183EB5C9863E58146F3EF5683F3EA5A4303E91B5363E7C385B3EE7138F3E4C20823EDEFC07BD6EE82ABC2680283FA71C853ED00265BDDCE7DD3D0A3E81BE36EE843D8425133ED2B197BD6F5C26BD3527853C851F883BE0D5BC3C67A613BD66744D3EE6AE053EB570833E870E993DA1DB98BE70D8883E4088A83DA9C56BBD4233C53D9476A5BE124A8BBC0A12683EDDD110BEF92F263D4698BD3C42116F3E802BB83E62FA4E3CA5714CBE70036A3C5DA461BEC52D16BE6DAC6E3E530F1CBEC1A418BDC25A4CBB691529BE0AE70B3EFB47233C3B9309BC9EC16C3D2DF164BD0C096BBCA835553D8DFB983E0994A2BEA1BD7EBDF551423E608BD23DF8B45EBCF72A063E7758A63D22B6723E7BD8D0BD02E681BE0DFD823E0B492A3DF2BD383EF7A66D3EC0BD06BED1DBF5BB80558CBD48A1A4BC4512DCBC11A7CC3D4829383B7A5388BEB8A3E6BDF67F6DBD0678253E14DBE4BDF8234BBEB824233E723312BB2983D13D9406013DDE96573ECBF397BEC0FCB43D7FE4FD3DD15DFDBC479782BE47379DBE5857CABDFD10B23D0BF51EBDA30CBABD500EB3BEECB4233CA9D741BDDE2373BD5C46513EF6B6683B863609BE188B5EBEBAA1B63EF57C983D84B3C7BDD725433E4E3E063E55DD093FC08404BEA70EE13CB1838DBDDBDB9E3DE974E5BD6C502F3DAB1D9BBE672B5C3D577615BDA23916BED6B261BD4DFBFD3D6DE729BEF67A763DEFC1DB3DA5618A3EB0BF06BEF00A2D3E726495BE3BFC9D3E7BEE89BEB25EF23D51A1A1BDD2B228BE8688173EF4F994BD666A37BE52DF113B626FD1BDDF419C3CF2F4D7BDEC8143BE40427DBDB1C55A3E8134CDBE8F50423C4E7CD83C84EFC93E671A7BBE0BB9B8BE1218893D67BB5BBE086B7EBE0FF2953DE6AB1E3EFA5B9A3D43E926BDDCEA363E65DD423EE21757BC55AC3F3CA7F0FDBD20333E3D02254F3E124EC23DD15714BEDAC332BEE7DD2ABE9AB8F83C4B31F23DE64BA3BEBEE88BBDC827973EB2FFA5BD4D02703B709721BE814827BED2843FBD463AF13EA75F6DBED596EB3DFBC4E73CE87C073DB77649BEC734973D044F45BEFD026D3E1CFC843AA36E92BED19EC9BE0669B6BC27204D3DC62B333EAA1A43BD63A8673D51CD7C3D052E65BBDF1FE63DA1375D3D3D01123EB711F33CC609BF3C3416533D4BE83EBDD224D6BDB6811DBCBD3DB93DACFA023C481E41BECEEC8ABD835839BE3D47E5BD08E6523DADA6F9BD113E163D38518E3D9AEFFD3E5C84813EF2CC62BE5C4D503EEE6049BEAB273EBE5BDF133CE401B23DE896653E34A6283DCB3CB03D3C3A813E19DF92BE0BB2E1BD96651A3D573A173E6D2EED3D6FE8763E5D0FC6BD29F7A7BCAFB8053EFD592ABD31B45F3DDEC5183D083256BEC6999B3E6E6AED3DEFCE523DFEC1F83DCDC4C13D8F6D72BE9D32AC3C4B83D2BDF7D25EBEFFF71F3DBA43343DCC79AA3EE215EABD2D721F3EFB28A9BEF807E73DC4E20ABD49D500BEF18FCBBE2EFA68BE0F0496BD30222BBBDCD907BED2440B3E5935743EAE40E3BDAAB3A1BD07179C3E319F8DBE21DC3D3D7FAEE8BCBDFC633A6B6BF43D11EB0F3EAC4FB8BD93F754BE41CCC8BD8FB281BEFA41963EFACCEC3D19E94CBC92611C3EB9D895BDBA71A0BE57C99BBE4465763EF0D761BE260A1C3C24C4BB3E77B13D3E01822F3E8331293E00D952BDDFD3E9BCEF63BABEAC9B543E426E8D3DC188763EDC95E63D1A3E593EBBBEC83C75F59C3E46FF3E3EECA4643D7F281E3DC1A58D3E035E34BEA44069BE245128BE4BF5EABCAED3053E0F035FBD3BD71B3E0E30B2BC0F57B03BA885963DFA77B3BDDBBC44BE3D260EBD610CEC3DA003093EA4A0B7BEBFC099BE8C8CC7BE7A48F2BD7D7440BD14C6F33D304222BD9B54873E751F533D51E6463EC1EBE6BC66A0B73DEA3211BD56113A3E6C1E6CBEC721833E8047A4BEE1A0BF3D07734ABED7FE373DB8E0563EC403F13DB455E1BD772AF8BDB9498A3EA3F920BE"
    }
  }
#-}
