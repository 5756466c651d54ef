#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map10 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map11 = affine_map<(d0, d1, d2) -> (d2)>
#map12 = affine_map<(d0, d1) -> (0, d1)>
#map13 = affine_map<(d0, d1) -> (d0, 0)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x19xi64>, %arg1: tensor<1x19xi64>) -> tensor<1x7x41xf32> {
    %c8_i64 = arith.constant 8 : i64
    %c16_i64 = arith.constant 16 : i64
    %c2_i64 = arith.constant 2 : i64
    %c19_i64 = arith.constant 19 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c41 = arith.constant 41 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c32 = arith.constant 32 : index
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x3x7x19xf32>
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_16_24_torch.float32_1> : tensor<16x24xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_24_16_torch.float32_1> : tensor<24x16xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_18_torch.float32_2> : tensor<16x18xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_8> : tensor<18x16xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_7> : tensor<18x16xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_6> : tensor<18x16xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_18_torch.float32_1> : tensor<16x18xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_3_torch.float32_1> : tensor<32x3xf32>
    %cst_16 = arith.constant 2.0794415416798357 : f64
    %cst_17 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_5> : tensor<18x16xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_4> : tensor<18x16xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_3> : tensor<18x16xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_16_24_torch.float32> : tensor<16x24xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_24_16_torch.float32> : tensor<24x16xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_16_18_torch.float32> : tensor<16x18xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_32_3_torch.float32> : tensor<32x3xf32>
    %cst_27 = arith.constant 2.7725887222397811 : f64
    %cst_28 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_2> : tensor<18x16xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_18_16_torch.float32_1> : tensor<18x16xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_18_16_torch.float32> : tensor<18x16xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_32 = arith.constant 9.9999999999999995E-7 : f64
    %cst_33 = arith.constant dense_resource<torch_tensor_41_16_torch.float32> : tensor<41x16xf32>
    %cst_34 = arith.constant 1.600000e+01 : f32
    %cst_35 = arith.constant 8.000000e+00 : f32
    %cst_36 = arith.constant 2.500000e-01 : f32
    %cst_37 = arith.constant dense<31> : tensor<7x7xi64>
    %cst_38 = arith.constant dense<0> : tensor<7x7xi64>
    %cst_39 = arith.constant dense<15> : tensor<19x19xi64>
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 7] [1, 1] : tensor<1x19xi64> to tensor<1x7xi64>
    %0 = tensor.empty() : tensor<1x19x16xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x19xi64>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.index_cast %in : i64 to index
      %229 = linalg.index 2 : index
      %230 = arith.cmpi slt, %228, %c41 : index
      cf.assert %230, "index must be smaller than dim size"
      %231 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %231, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_33[%228, %229] : tensor<41x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x19x16xf32>
    %2 = tensor.empty() : tensor<1x19xi1>
    %3 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x19xi64>) outs(%2 : tensor<1x19xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<1x19xi1>
    %4 = tensor.empty() : tensor<1xi64>
    %5 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%4 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %6 = tensor.empty() : tensor<19xi64>
    %7 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%6 : tensor<19xi64>) {
    ^bb0(%out: i64):
      %228 = linalg.index 0 : index
      %229 = arith.index_cast %228 : index to i64
      linalg.yield %229 : i64
    } -> tensor<19xi64>
    %expanded = tensor.expand_shape %5 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_40 = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [1, 1, 19, 1] : tensor<19xi64> into tensor<1x1x19x1xi64>
    %expanded_41 = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [1, 1, 1, 19] : tensor<19xi64> into tensor<1x1x1x19xi64>
    %8 = tensor.empty() : tensor<1x1x19x1xi1>
    %9 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_40 : tensor<1x1x19x1xi64>) outs(%8 : tensor<1x1x19x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<1x1x19x1xi1>
    %10 = linalg.generic {indexing_maps = [#map5, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %9 : tensor<i1>, tensor<1x1x19x1xi1>) outs(%8 : tensor<1x1x19x1xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %228 = arith.andi %in, %in_129 : i1
      linalg.yield %228 : i1
    } -> tensor<1x1x19x1xi1>
    %11 = tensor.empty() : tensor<1x1x1x19xi1>
    %12 = linalg.generic {indexing_maps = [#map6, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_41 : tensor<1x1x1x1xi64>, tensor<1x1x1x19xi64>) outs(%11 : tensor<1x1x1x19xi1>) {
    ^bb0(%in: i64, %in_129: i64, %out: i1):
      %228 = arith.cmpi slt, %in, %c0_i64 : i64
      %229 = arith.addi %in, %c1_i64 : i64
      %230 = arith.select %228, %229, %in : i64
      %231 = arith.index_cast %230 : i64 to index
      %232 = arith.cmpi slt, %in_129, %c0_i64 : i64
      %233 = arith.addi %in_129, %c19_i64 : i64
      %234 = arith.select %232, %233, %in_129 : i64
      %235 = arith.index_cast %234 : i64 to index
      %extracted = tensor.extract %3[%231, %235] : tensor<1x19xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x19xi1>
    %13 = tensor.empty() : tensor<1x1x19x19xi1>
    %14 = linalg.generic {indexing_maps = [#map8, #map9, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10, %12 : tensor<1x1x19x1xi1>, tensor<1x1x1x19xi1>) outs(%13 : tensor<1x1x19x19xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %228 = arith.andi %in, %in_129 : i1
      linalg.yield %228 : i1
    } -> tensor<1x1x19x19xi1>
    %15 = tensor.empty() : tensor<1x1x19x19xf32>
    %16 = linalg.generic {indexing_maps = [#map4, #map5, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %cst_3, %cst_2 : tensor<1x1x19x19xi1>, tensor<f32>, tensor<f32>) outs(%15 : tensor<1x1x19x19xf32>) {
    ^bb0(%in: i1, %in_129: f32, %in_130: f32, %out: f32):
      %228 = arith.select %in, %in_129, %in_130 : f32
      linalg.yield %228 : f32
    } -> tensor<1x1x19x19xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %18 = tensor.empty() : tensor<1x19x1xf32>
    %19 = linalg.fill ins(%cst : f32) outs(%18 : tensor<1x19x1xf32>) -> tensor<1x19x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%17 : tensor<1x19x16xf32>) outs(%19 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x19x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %23 : tensor<1x19x16xf32>, tensor<1x19x1xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %25 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_31, %24 : tensor<16xf32>, tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %26 = tensor.empty() : tensor<16x18xf32>
    %transposed = linalg.transpose ins(%cst_30 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %25 [[0, 1], [2]] : tensor<1x19x16xf32> into tensor<19x16xf32>
    %27 = tensor.empty() : tensor<19x18xf32>
    %28 = linalg.fill ins(%cst : f32) outs(%27 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %29 = linalg.matmul ins(%collapsed, %transposed : tensor<19x16xf32>, tensor<16x18xf32>) outs(%28 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %expanded_42 = tensor.expand_shape %29 [[0, 1], [2, 3]] output_shape [1, 19, 3, 6] : tensor<19x18xf32> into tensor<1x19x3x6xf32>
    %30 = tensor.empty() : tensor<1x3x19x6xf32>
    %transposed_43 = linalg.transpose ins(%expanded_42 : tensor<1x19x3x6xf32>) outs(%30 : tensor<1x3x19x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_44 = linalg.transpose ins(%cst_29 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %31 = linalg.matmul ins(%collapsed, %transposed_44 : tensor<19x16xf32>, tensor<16x18xf32>) outs(%28 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %expanded_45 = tensor.expand_shape %31 [[0, 1], [2, 3]] output_shape [1, 19, 3, 6] : tensor<19x18xf32> into tensor<1x19x3x6xf32>
    %transposed_46 = linalg.transpose ins(%cst_28 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %32 = linalg.matmul ins(%collapsed, %transposed_46 : tensor<19x16xf32>, tensor<16x18xf32>) outs(%28 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %expanded_47 = tensor.expand_shape %32 [[0, 1], [2, 3]] output_shape [1, 19, 3, 6] : tensor<19x18xf32> into tensor<1x19x3x6xf32>
    %transposed_48 = linalg.transpose ins(%expanded_47 : tensor<1x19x3x6xf32>) outs(%30 : tensor<1x3x19x6xf32>) permutation = [0, 2, 1, 3] 
    %expanded_49 = tensor.expand_shape %7 [[0, 1]] output_shape [19, 1] : tensor<19xi64> into tensor<19x1xi64>
    %expanded_50 = tensor.expand_shape %7 [[0, 1]] output_shape [1, 19] : tensor<19xi64> into tensor<1x19xi64>
    %33 = tensor.empty() : tensor<19x19xi64>
    %34 = linalg.generic {indexing_maps = [#map12, #map13, #map2], iterator_types = ["parallel", "parallel"]} ins(%expanded_50, %expanded_49 : tensor<1x19xi64>, tensor<19x1xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.subi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %35 = tensor.empty() : tensor<19x19xi1>
    %36 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%34 : tensor<19x19xi64>) outs(%35 : tensor<19x19xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi sgt, %in, %c0_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<19x19xi1>
    %37 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%36 : tensor<19x19xi1>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i1, %out: i64):
      %228 = arith.extui %in : i1 to i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %38 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %out: i64):
      %228 = arith.muli %in, %c16_i64 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %39 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%34 : tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %out: i64):
      %228 = math.absi %in : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %40 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<19x19xi64>) outs(%35 : tensor<19x19xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi slt, %in, %c8_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<19x19xi1>
    %41 = tensor.empty() : tensor<19x19xf32>
    %42 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<19x19xi64>) outs(%41 : tensor<19x19xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.sitofp %in : i64 to f32
      linalg.yield %228 : f32
    } -> tensor<19x19xf32>
    %43 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%42 : tensor<19x19xf32>) outs(%41 : tensor<19x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_35 : f32
      linalg.yield %228 : f32
    } -> tensor<19x19xf32>
    %44 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<19x19xf32>) outs(%41 : tensor<19x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.log %in : f32
      linalg.yield %228 : f32
    } -> tensor<19x19xf32>
    %45 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%44 : tensor<19x19xf32>) outs(%41 : tensor<19x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_27 : f64 to f32
      %229 = arith.divf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<19x19xf32>
    %46 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%45 : tensor<19x19xf32>) outs(%41 : tensor<19x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.mulf %in, %cst_35 : f32
      linalg.yield %228 : f32
    } -> tensor<19x19xf32>
    %47 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%46 : tensor<19x19xf32>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: f32, %out: i64):
      %228 = arith.fptosi %in : f32 to i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %48 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %out: i64):
      %228 = arith.addi %in, %c8_i64 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %49 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%48, %cst_39 : tensor<19x19xi64>, tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.minsi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %50 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%40, %39, %49 : tensor<19x19xi1>, tensor<19x19xi64>, tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i1, %in_129: i64, %in_130: i64, %out: i64):
      %228 = arith.select %in, %in_129, %in_130 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %51 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%38, %50 : tensor<19x19xi64>, tensor<19x19xi64>) outs(%33 : tensor<19x19xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.addi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<19x19xi64>
    %52 = tensor.empty() : tensor<19x19x3xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51 : tensor<19x19xi64>) outs(%52 : tensor<19x19x3xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.index_cast %in : i64 to index
      %229 = linalg.index 2 : index
      %230 = arith.cmpi slt, %228, %c32 : index
      cf.assert %230, "index must be smaller than dim size"
      %231 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %231, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_26[%228, %229] : tensor<32x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<19x19x3xf32>
    %54 = tensor.empty() : tensor<3x19x19xf32>
    %transposed_51 = linalg.transpose ins(%53 : tensor<19x19x3xf32>) outs(%54 : tensor<3x19x19xf32>) permutation = [2, 0, 1] 
    %expanded_52 = tensor.expand_shape %transposed_51 [[0, 1], [2], [3]] output_shape [1, 3, 19, 19] : tensor<3x19x19xf32> into tensor<1x3x19x19xf32>
    %55 = tensor.empty() : tensor<1x3x6x19xf32>
    %transposed_53 = linalg.transpose ins(%expanded_45 : tensor<1x19x3x6xf32>) outs(%55 : tensor<1x3x6x19xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_54 = tensor.collapse_shape %transposed_43 [[0, 1], [2], [3]] : tensor<1x3x19x6xf32> into tensor<3x19x6xf32>
    %collapsed_55 = tensor.collapse_shape %transposed_53 [[0, 1], [2], [3]] : tensor<1x3x6x19xf32> into tensor<3x6x19xf32>
    %56 = linalg.fill ins(%cst : f32) outs(%54 : tensor<3x19x19xf32>) -> tensor<3x19x19xf32>
    %57 = linalg.batch_matmul ins(%collapsed_54, %collapsed_55 : tensor<3x19x6xf32>, tensor<3x6x19xf32>) outs(%56 : tensor<3x19x19xf32>) -> tensor<3x19x19xf32>
    %expanded_56 = tensor.expand_shape %57 [[0, 1], [2], [3]] output_shape [1, 3, 19, 19] : tensor<3x19x19xf32> into tensor<1x3x19x19xf32>
    %58 = tensor.empty() : tensor<1x3x19x19xf32>
    %59 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_56, %expanded_52 : tensor<1x3x19x19xf32>, tensor<1x3x19x19xf32>) outs(%58 : tensor<1x3x19x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x19xf32>
    %60 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %16 : tensor<1x3x19x19xf32>, tensor<1x1x19x19xf32>) outs(%58 : tensor<1x3x19x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x19xf32>
    %61 = tensor.empty() : tensor<1x3x19xi64>
    %62 = linalg.fill ins(%c0_i64 : i64) outs(%61 : tensor<1x3x19xi64>) -> tensor<1x3x19xi64>
    %63 = tensor.empty() : tensor<1x3x19xf32>
    %64 = linalg.fill ins(%cst_0 : f32) outs(%63 : tensor<1x3x19xf32>) -> tensor<1x3x19xf32>
    %65:2 = linalg.generic {indexing_maps = [#map4, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%60 : tensor<1x3x19x19xf32>) outs(%64, %62 : tensor<1x3x19xf32>, tensor<1x3x19xi64>) {
    ^bb0(%in: f32, %out: f32, %out_129: i64):
      %228 = linalg.index 3 : index
      %229 = arith.index_cast %228 : index to i64
      %230 = arith.maximumf %in, %out : f32
      %231 = arith.cmpf ogt, %in, %out : f32
      %232 = arith.select %231, %229, %out_129 : i64
      linalg.yield %230, %232 : f32, i64
    } -> (tensor<1x3x19xf32>, tensor<1x3x19xi64>)
    %expanded_57 = tensor.expand_shape %65#0 [[0], [1], [2, 3]] output_shape [1, 3, 19, 1] : tensor<1x3x19xf32> into tensor<1x3x19x1xf32>
    %66 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %expanded_57 : tensor<1x3x19x19xf32>, tensor<1x3x19x1xf32>) outs(%58 : tensor<1x3x19x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.subf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x19xf32>
    %67 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66 : tensor<1x3x19x19xf32>) outs(%58 : tensor<1x3x19x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.exp %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x19xf32>
    %68 = tensor.empty() : tensor<1x3x19x1xf32>
    %69 = linalg.fill ins(%cst : f32) outs(%68 : tensor<1x3x19x1xf32>) -> tensor<1x3x19x1xf32>
    %70 = linalg.generic {indexing_maps = [#map4, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%67 : tensor<1x3x19x19xf32>) outs(%69 : tensor<1x3x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x1xf32>
    %71 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %70 : tensor<1x3x19x19xf32>, tensor<1x3x19x1xf32>) outs(%58 : tensor<1x3x19x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.divf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x19x19xf32>
    %collapsed_58 = tensor.collapse_shape %71 [[0, 1], [2], [3]] : tensor<1x3x19x19xf32> into tensor<3x19x19xf32>
    %collapsed_59 = tensor.collapse_shape %transposed_48 [[0, 1], [2], [3]] : tensor<1x3x19x6xf32> into tensor<3x19x6xf32>
    %72 = tensor.empty() : tensor<3x19x6xf32>
    %73 = linalg.fill ins(%cst : f32) outs(%72 : tensor<3x19x6xf32>) -> tensor<3x19x6xf32>
    %74 = linalg.batch_matmul ins(%collapsed_58, %collapsed_59 : tensor<3x19x19xf32>, tensor<3x19x6xf32>) outs(%73 : tensor<3x19x6xf32>) -> tensor<3x19x6xf32>
    %expanded_60 = tensor.expand_shape %74 [[0, 1], [2], [3]] output_shape [1, 3, 19, 6] : tensor<3x19x6xf32> into tensor<1x3x19x6xf32>
    %75 = tensor.empty() : tensor<1x19x3x6xf32>
    %transposed_61 = linalg.transpose ins(%expanded_60 : tensor<1x3x19x6xf32>) outs(%75 : tensor<1x19x3x6xf32>) permutation = [0, 2, 1, 3] 
    %76 = tensor.empty() : tensor<18x16xf32>
    %transposed_62 = linalg.transpose ins(%cst_25 : tensor<16x18xf32>) outs(%76 : tensor<18x16xf32>) permutation = [1, 0] 
    %collapsed_63 = tensor.collapse_shape %transposed_61 [[0, 1], [2, 3]] : tensor<1x19x3x6xf32> into tensor<19x18xf32>
    %77 = tensor.empty() : tensor<19x16xf32>
    %78 = linalg.fill ins(%cst : f32) outs(%77 : tensor<19x16xf32>) -> tensor<19x16xf32>
    %79 = linalg.matmul ins(%collapsed_63, %transposed_62 : tensor<19x18xf32>, tensor<18x16xf32>) outs(%78 : tensor<19x16xf32>) -> tensor<19x16xf32>
    %expanded_64 = tensor.expand_shape %79 [[0, 1], [2]] output_shape [1, 19, 16] : tensor<19x16xf32> into tensor<1x19x16xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_64 : tensor<1x19x16xf32>, tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%81 : tensor<1x19x16xf32>) outs(%19 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x19x1xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %85 : tensor<1x19x16xf32>, tensor<1x19x1xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %87 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24, %86 : tensor<16xf32>, tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %88 = tensor.empty() : tensor<16x24xf32>
    %transposed_65 = linalg.transpose ins(%cst_23 : tensor<24x16xf32>) outs(%88 : tensor<16x24xf32>) permutation = [1, 0] 
    %collapsed_66 = tensor.collapse_shape %87 [[0, 1], [2]] : tensor<1x19x16xf32> into tensor<19x16xf32>
    %89 = tensor.empty() : tensor<19x24xf32>
    %90 = linalg.fill ins(%cst : f32) outs(%89 : tensor<19x24xf32>) -> tensor<19x24xf32>
    %91 = linalg.matmul ins(%collapsed_66, %transposed_65 : tensor<19x16xf32>, tensor<16x24xf32>) outs(%90 : tensor<19x24xf32>) -> tensor<19x24xf32>
    %expanded_67 = tensor.expand_shape %91 [[0, 1], [2]] output_shape [1, 19, 24] : tensor<19x24xf32> into tensor<1x19x24xf32>
    %92 = tensor.empty() : tensor<1x19x24xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_67 : tensor<1x19x24xf32>) outs(%92 : tensor<1x19x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.cmpf ugt, %in, %cst : f32
      %229 = arith.select %228, %in, %cst : f32
      linalg.yield %229 : f32
    } -> tensor<1x19x24xf32>
    %94 = tensor.empty() : tensor<24x16xf32>
    %transposed_68 = linalg.transpose ins(%cst_22 : tensor<16x24xf32>) outs(%94 : tensor<24x16xf32>) permutation = [1, 0] 
    %collapsed_69 = tensor.collapse_shape %93 [[0, 1], [2]] : tensor<1x19x24xf32> into tensor<19x24xf32>
    %95 = linalg.matmul ins(%collapsed_69, %transposed_68 : tensor<19x24xf32>, tensor<24x16xf32>) outs(%78 : tensor<19x16xf32>) -> tensor<19x16xf32>
    %expanded_70 = tensor.expand_shape %95 [[0, 1], [2]] output_shape [1, 19, 16] : tensor<19x16xf32> into tensor<1x19x16xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %expanded_70 : tensor<1x19x16xf32>, tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%97 : tensor<1x19x16xf32>) outs(%19 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x19x1xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<1x19x1xf32>) outs(%18 : tensor<1x19x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x1xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %101 : tensor<1x19x16xf32>, tensor<1x19x1xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %103 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_21, %102 : tensor<16xf32>, tensor<1x19x16xf32>) outs(%0 : tensor<1x19x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x19x16xf32>
    %104 = tensor.empty() : tensor<1x7x16xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x7xi64>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.index_cast %in : i64 to index
      %229 = linalg.index 2 : index
      %230 = arith.cmpi slt, %228, %c41 : index
      cf.assert %230, "index must be smaller than dim size"
      %231 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %231, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_33[%228, %229] : tensor<41x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x7x16xf32>
    %106 = tensor.empty() : tensor<7xi64>
    %107 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%106 : tensor<7xi64>) {
    ^bb0(%out: i64):
      %228 = linalg.index 0 : index
      %229 = arith.index_cast %228 : index to i64
      linalg.yield %229 : i64
    } -> tensor<7xi64>
    %expanded_71 = tensor.expand_shape %107 [[0, 1, 2, 3]] output_shape [1, 1, 7, 1] : tensor<7xi64> into tensor<1x1x7x1xi64>
    %expanded_72 = tensor.expand_shape %107 [[0, 1, 2, 3]] output_shape [1, 1, 1, 7] : tensor<7xi64> into tensor<1x1x1x7xi64>
    %108 = tensor.empty() : tensor<1x1x7x7xi1>
    %109 = linalg.generic {indexing_maps = [#map9, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_72, %expanded_71 : tensor<1x1x1x7xi64>, tensor<1x1x7x1xi64>) outs(%108 : tensor<1x1x7x7xi1>) {
    ^bb0(%in: i64, %in_129: i64, %out: i1):
      %228 = arith.cmpi sle, %in, %in_129 : i64
      linalg.yield %228 : i1
    } -> tensor<1x1x7x7xi1>
    %110 = tensor.empty() : tensor<1x1x7x7xf32>
    %111 = linalg.generic {indexing_maps = [#map4, #map5, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %cst_3, %cst_2 : tensor<1x1x7x7xi1>, tensor<f32>, tensor<f32>) outs(%110 : tensor<1x1x7x7xf32>) {
    ^bb0(%in: i1, %in_129: f32, %in_130: f32, %out: f32):
      %228 = arith.select %in, %in_129, %in_130 : f32
      linalg.yield %228 : f32
    } -> tensor<1x1x7x7xf32>
    %112 = tensor.empty() : tensor<1x1x7x1xi1>
    %113 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_71 : tensor<1x1x7x1xi64>) outs(%112 : tensor<1x1x7x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<1x1x7x1xi1>
    %114 = linalg.generic {indexing_maps = [#map5, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %113 : tensor<i1>, tensor<1x1x7x1xi1>) outs(%112 : tensor<1x1x7x1xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %228 = arith.andi %in, %in_129 : i1
      linalg.yield %228 : i1
    } -> tensor<1x1x7x1xi1>
    %115 = tensor.empty() : tensor<1x1x7x19xi1>
    %116 = linalg.generic {indexing_maps = [#map8, #map9, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %12 : tensor<1x1x7x1xi1>, tensor<1x1x1x19xi1>) outs(%115 : tensor<1x1x7x19xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %228 = arith.andi %in, %in_129 : i1
      linalg.yield %228 : i1
    } -> tensor<1x1x7x19xi1>
    %117 = tensor.empty() : tensor<1x1x7x19xf32>
    %118 = linalg.generic {indexing_maps = [#map4, #map5, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%116, %cst_3, %cst_2 : tensor<1x1x7x19xi1>, tensor<f32>, tensor<f32>) outs(%117 : tensor<1x1x7x19xf32>) {
    ^bb0(%in: i1, %in_129: f32, %in_130: f32, %out: f32):
      %228 = arith.select %in, %in_129, %in_130 : f32
      linalg.yield %228 : f32
    } -> tensor<1x1x7x19xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %120 = tensor.empty() : tensor<1x7x1xf32>
    %121 = linalg.fill ins(%cst : f32) outs(%120 : tensor<1x7x1xf32>) -> tensor<1x7x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%119 : tensor<1x7x16xf32>) outs(%121 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x7x1xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %125 : tensor<1x7x16xf32>, tensor<1x7x1xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %127 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_20, %126 : tensor<16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %transposed_73 = linalg.transpose ins(%cst_19 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %collapsed_74 = tensor.collapse_shape %127 [[0, 1], [2]] : tensor<1x7x16xf32> into tensor<7x16xf32>
    %128 = tensor.empty() : tensor<7x18xf32>
    %129 = linalg.fill ins(%cst : f32) outs(%128 : tensor<7x18xf32>) -> tensor<7x18xf32>
    %130 = linalg.matmul ins(%collapsed_74, %transposed_73 : tensor<7x16xf32>, tensor<16x18xf32>) outs(%129 : tensor<7x18xf32>) -> tensor<7x18xf32>
    %expanded_75 = tensor.expand_shape %130 [[0, 1], [2, 3]] output_shape [1, 7, 3, 6] : tensor<7x18xf32> into tensor<1x7x3x6xf32>
    %131 = tensor.empty() : tensor<1x3x7x6xf32>
    %transposed_76 = linalg.transpose ins(%expanded_75 : tensor<1x7x3x6xf32>) outs(%131 : tensor<1x3x7x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_77 = linalg.transpose ins(%cst_18 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %132 = linalg.matmul ins(%collapsed_74, %transposed_77 : tensor<7x16xf32>, tensor<16x18xf32>) outs(%129 : tensor<7x18xf32>) -> tensor<7x18xf32>
    %expanded_78 = tensor.expand_shape %132 [[0, 1], [2, 3]] output_shape [1, 7, 3, 6] : tensor<7x18xf32> into tensor<1x7x3x6xf32>
    %transposed_79 = linalg.transpose ins(%cst_17 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %133 = linalg.matmul ins(%collapsed_74, %transposed_79 : tensor<7x16xf32>, tensor<16x18xf32>) outs(%129 : tensor<7x18xf32>) -> tensor<7x18xf32>
    %expanded_80 = tensor.expand_shape %133 [[0, 1], [2, 3]] output_shape [1, 7, 3, 6] : tensor<7x18xf32> into tensor<1x7x3x6xf32>
    %transposed_81 = linalg.transpose ins(%expanded_80 : tensor<1x7x3x6xf32>) outs(%131 : tensor<1x3x7x6xf32>) permutation = [0, 2, 1, 3] 
    %expanded_82 = tensor.expand_shape %107 [[0, 1]] output_shape [7, 1] : tensor<7xi64> into tensor<7x1xi64>
    %expanded_83 = tensor.expand_shape %107 [[0, 1]] output_shape [1, 7] : tensor<7xi64> into tensor<1x7xi64>
    %134 = tensor.empty() : tensor<7x7xi64>
    %135 = linalg.generic {indexing_maps = [#map12, #map13, #map2], iterator_types = ["parallel", "parallel"]} ins(%expanded_83, %expanded_82 : tensor<1x7xi64>, tensor<7x1xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.subi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %136 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%135, %cst_38 : tensor<7x7xi64>, tensor<7x7xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.minsi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %137 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%136 : tensor<7x7xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i64, %out: i64):
      %228 = arith.sitofp %in : i64 to f32
      %229 = arith.negf %228 : f32
      %230 = arith.fptosi %229 : f32 to i64
      linalg.yield %230 : i64
    } -> tensor<7x7xi64>
    %138 = tensor.empty() : tensor<7x7xi1>
    %139 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%137 : tensor<7x7xi64>) outs(%138 : tensor<7x7xi1>) {
    ^bb0(%in: i64, %out: i1):
      %228 = arith.cmpi slt, %in, %c16_i64 : i64
      linalg.yield %228 : i1
    } -> tensor<7x7xi1>
    %140 = tensor.empty() : tensor<7x7xf32>
    %141 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%137 : tensor<7x7xi64>) outs(%140 : tensor<7x7xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.sitofp %in : i64 to f32
      linalg.yield %228 : f32
    } -> tensor<7x7xf32>
    %142 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%141 : tensor<7x7xf32>) outs(%140 : tensor<7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<7x7xf32>
    %143 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%142 : tensor<7x7xf32>) outs(%140 : tensor<7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.log %in : f32
      linalg.yield %228 : f32
    } -> tensor<7x7xf32>
    %144 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%143 : tensor<7x7xf32>) outs(%140 : tensor<7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_16 : f64 to f32
      %229 = arith.divf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<7x7xf32>
    %145 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%144 : tensor<7x7xf32>) outs(%140 : tensor<7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.mulf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<7x7xf32>
    %146 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%145 : tensor<7x7xf32>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: f32, %out: i64):
      %228 = arith.fptosi %in : f32 to i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %147 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%146 : tensor<7x7xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i64, %out: i64):
      %228 = arith.addi %in, %c16_i64 : i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %148 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%147, %cst_37 : tensor<7x7xi64>, tensor<7x7xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i64, %in_129: i64, %out: i64):
      %228 = arith.minsi %in, %in_129 : i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %149 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%139, %137, %148 : tensor<7x7xi1>, tensor<7x7xi64>, tensor<7x7xi64>) outs(%134 : tensor<7x7xi64>) {
    ^bb0(%in: i1, %in_129: i64, %in_130: i64, %out: i64):
      %228 = arith.select %in, %in_129, %in_130 : i64
      linalg.yield %228 : i64
    } -> tensor<7x7xi64>
    %150 = tensor.empty() : tensor<7x7x3xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149 : tensor<7x7xi64>) outs(%150 : tensor<7x7x3xf32>) {
    ^bb0(%in: i64, %out: f32):
      %228 = arith.index_cast %in : i64 to index
      %229 = linalg.index 2 : index
      %230 = arith.cmpi slt, %228, %c32 : index
      cf.assert %230, "index must be smaller than dim size"
      %231 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %231, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_15[%228, %229] : tensor<32x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<7x7x3xf32>
    %152 = tensor.empty() : tensor<3x7x7xf32>
    %transposed_84 = linalg.transpose ins(%151 : tensor<7x7x3xf32>) outs(%152 : tensor<3x7x7xf32>) permutation = [2, 0, 1] 
    %expanded_85 = tensor.expand_shape %transposed_84 [[0, 1], [2], [3]] output_shape [1, 3, 7, 7] : tensor<3x7x7xf32> into tensor<1x3x7x7xf32>
    %153 = tensor.empty() : tensor<1x3x6x7xf32>
    %transposed_86 = linalg.transpose ins(%expanded_78 : tensor<1x7x3x6xf32>) outs(%153 : tensor<1x3x6x7xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_87 = tensor.collapse_shape %transposed_76 [[0, 1], [2], [3]] : tensor<1x3x7x6xf32> into tensor<3x7x6xf32>
    %collapsed_88 = tensor.collapse_shape %transposed_86 [[0, 1], [2], [3]] : tensor<1x3x6x7xf32> into tensor<3x6x7xf32>
    %154 = linalg.fill ins(%cst : f32) outs(%152 : tensor<3x7x7xf32>) -> tensor<3x7x7xf32>
    %155 = linalg.batch_matmul ins(%collapsed_87, %collapsed_88 : tensor<3x7x6xf32>, tensor<3x6x7xf32>) outs(%154 : tensor<3x7x7xf32>) -> tensor<3x7x7xf32>
    %expanded_89 = tensor.expand_shape %155 [[0, 1], [2], [3]] output_shape [1, 3, 7, 7] : tensor<3x7x7xf32> into tensor<1x3x7x7xf32>
    %156 = tensor.empty() : tensor<1x3x7x7xf32>
    %157 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_89, %expanded_85 : tensor<1x3x7x7xf32>, tensor<1x3x7x7xf32>) outs(%156 : tensor<1x3x7x7xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x7xf32>
    %158 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%157, %111 : tensor<1x3x7x7xf32>, tensor<1x1x7x7xf32>) outs(%156 : tensor<1x3x7x7xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x7xf32>
    %159 = tensor.empty() : tensor<1x3x7xi64>
    %160 = linalg.fill ins(%c0_i64 : i64) outs(%159 : tensor<1x3x7xi64>) -> tensor<1x3x7xi64>
    %161 = tensor.empty() : tensor<1x3x7xf32>
    %162 = linalg.fill ins(%cst_0 : f32) outs(%161 : tensor<1x3x7xf32>) -> tensor<1x3x7xf32>
    %163:2 = linalg.generic {indexing_maps = [#map4, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%158 : tensor<1x3x7x7xf32>) outs(%162, %160 : tensor<1x3x7xf32>, tensor<1x3x7xi64>) {
    ^bb0(%in: f32, %out: f32, %out_129: i64):
      %228 = linalg.index 3 : index
      %229 = arith.index_cast %228 : index to i64
      %230 = arith.maximumf %in, %out : f32
      %231 = arith.cmpf ogt, %in, %out : f32
      %232 = arith.select %231, %229, %out_129 : i64
      linalg.yield %230, %232 : f32, i64
    } -> (tensor<1x3x7xf32>, tensor<1x3x7xi64>)
    %expanded_90 = tensor.expand_shape %163#0 [[0], [1], [2, 3]] output_shape [1, 3, 7, 1] : tensor<1x3x7xf32> into tensor<1x3x7x1xf32>
    %164 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%158, %expanded_90 : tensor<1x3x7x7xf32>, tensor<1x3x7x1xf32>) outs(%156 : tensor<1x3x7x7xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.subf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x7xf32>
    %165 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%164 : tensor<1x3x7x7xf32>) outs(%156 : tensor<1x3x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.exp %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x7xf32>
    %166 = tensor.empty() : tensor<1x3x7x1xf32>
    %167 = linalg.fill ins(%cst : f32) outs(%166 : tensor<1x3x7x1xf32>) -> tensor<1x3x7x1xf32>
    %168 = linalg.generic {indexing_maps = [#map4, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%165 : tensor<1x3x7x7xf32>) outs(%167 : tensor<1x3x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x1xf32>
    %169 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%165, %168 : tensor<1x3x7x7xf32>, tensor<1x3x7x1xf32>) outs(%156 : tensor<1x3x7x7xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.divf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x7xf32>
    %collapsed_91 = tensor.collapse_shape %169 [[0, 1], [2], [3]] : tensor<1x3x7x7xf32> into tensor<3x7x7xf32>
    %collapsed_92 = tensor.collapse_shape %transposed_81 [[0, 1], [2], [3]] : tensor<1x3x7x6xf32> into tensor<3x7x6xf32>
    %170 = tensor.empty() : tensor<3x7x6xf32>
    %171 = linalg.fill ins(%cst : f32) outs(%170 : tensor<3x7x6xf32>) -> tensor<3x7x6xf32>
    %172 = linalg.batch_matmul ins(%collapsed_91, %collapsed_92 : tensor<3x7x7xf32>, tensor<3x7x6xf32>) outs(%171 : tensor<3x7x6xf32>) -> tensor<3x7x6xf32>
    %expanded_93 = tensor.expand_shape %172 [[0, 1], [2], [3]] output_shape [1, 3, 7, 6] : tensor<3x7x6xf32> into tensor<1x3x7x6xf32>
    %173 = tensor.empty() : tensor<1x7x3x6xf32>
    %transposed_94 = linalg.transpose ins(%expanded_93 : tensor<1x3x7x6xf32>) outs(%173 : tensor<1x7x3x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_95 = linalg.transpose ins(%cst_14 : tensor<16x18xf32>) outs(%76 : tensor<18x16xf32>) permutation = [1, 0] 
    %collapsed_96 = tensor.collapse_shape %transposed_94 [[0, 1], [2, 3]] : tensor<1x7x3x6xf32> into tensor<7x18xf32>
    %174 = tensor.empty() : tensor<7x16xf32>
    %175 = linalg.fill ins(%cst : f32) outs(%174 : tensor<7x16xf32>) -> tensor<7x16xf32>
    %176 = linalg.matmul ins(%collapsed_96, %transposed_95 : tensor<7x18xf32>, tensor<18x16xf32>) outs(%175 : tensor<7x16xf32>) -> tensor<7x16xf32>
    %expanded_97 = tensor.expand_shape %176 [[0, 1], [2]] output_shape [1, 7, 16] : tensor<7x16xf32> into tensor<1x7x16xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %expanded_97 : tensor<1x7x16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177 : tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%178 : tensor<1x7x16xf32>) outs(%121 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x7x1xf32>
    %182 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %183 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177, %182 : tensor<1x7x16xf32>, tensor<1x7x1xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %184 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_13, %183 : tensor<16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %transposed_98 = linalg.transpose ins(%cst_12 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %collapsed_99 = tensor.collapse_shape %184 [[0, 1], [2]] : tensor<1x7x16xf32> into tensor<7x16xf32>
    %185 = linalg.matmul ins(%collapsed_99, %transposed_98 : tensor<7x16xf32>, tensor<16x18xf32>) outs(%129 : tensor<7x18xf32>) -> tensor<7x18xf32>
    %expanded_100 = tensor.expand_shape %185 [[0, 1], [2, 3]] output_shape [1, 7, 3, 6] : tensor<7x18xf32> into tensor<1x7x3x6xf32>
    %transposed_101 = linalg.transpose ins(%expanded_100 : tensor<1x7x3x6xf32>) outs(%131 : tensor<1x3x7x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_102 = linalg.transpose ins(%cst_11 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %collapsed_103 = tensor.collapse_shape %103 [[0, 1], [2]] : tensor<1x19x16xf32> into tensor<19x16xf32>
    %186 = linalg.matmul ins(%collapsed_103, %transposed_102 : tensor<19x16xf32>, tensor<16x18xf32>) outs(%28 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %expanded_104 = tensor.expand_shape %186 [[0, 1], [2, 3]] output_shape [1, 19, 3, 6] : tensor<19x18xf32> into tensor<1x19x3x6xf32>
    %transposed_105 = linalg.transpose ins(%cst_10 : tensor<18x16xf32>) outs(%26 : tensor<16x18xf32>) permutation = [1, 0] 
    %187 = linalg.matmul ins(%collapsed_103, %transposed_105 : tensor<19x16xf32>, tensor<16x18xf32>) outs(%28 : tensor<19x18xf32>) -> tensor<19x18xf32>
    %expanded_106 = tensor.expand_shape %187 [[0, 1], [2, 3]] output_shape [1, 19, 3, 6] : tensor<19x18xf32> into tensor<1x19x3x6xf32>
    %transposed_107 = linalg.transpose ins(%expanded_106 : tensor<1x19x3x6xf32>) outs(%30 : tensor<1x3x19x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_108 = linalg.transpose ins(%expanded_104 : tensor<1x19x3x6xf32>) outs(%55 : tensor<1x3x6x19xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_109 = tensor.collapse_shape %transposed_101 [[0, 1], [2], [3]] : tensor<1x3x7x6xf32> into tensor<3x7x6xf32>
    %collapsed_110 = tensor.collapse_shape %transposed_108 [[0, 1], [2], [3]] : tensor<1x3x6x19xf32> into tensor<3x6x19xf32>
    %188 = tensor.empty() : tensor<3x7x19xf32>
    %189 = linalg.fill ins(%cst : f32) outs(%188 : tensor<3x7x19xf32>) -> tensor<3x7x19xf32>
    %190 = linalg.batch_matmul ins(%collapsed_109, %collapsed_110 : tensor<3x7x6xf32>, tensor<3x6x19xf32>) outs(%189 : tensor<3x7x19xf32>) -> tensor<3x7x19xf32>
    %expanded_111 = tensor.expand_shape %190 [[0, 1], [2], [3]] output_shape [1, 3, 7, 19] : tensor<3x7x19xf32> into tensor<1x3x7x19xf32>
    %191 = tensor.empty() : tensor<1x3x7x19xf32>
    %192 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_111, %cst_1 : tensor<1x3x7x19xf32>, tensor<1x3x7x19xf32>) outs(%191 : tensor<1x3x7x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x19xf32>
    %193 = linalg.generic {indexing_maps = [#map4, #map14, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%192, %118 : tensor<1x3x7x19xf32>, tensor<1x1x7x19xf32>) outs(%191 : tensor<1x3x7x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x19xf32>
    %194:2 = linalg.generic {indexing_maps = [#map4, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%193 : tensor<1x3x7x19xf32>) outs(%162, %160 : tensor<1x3x7xf32>, tensor<1x3x7xi64>) {
    ^bb0(%in: f32, %out: f32, %out_129: i64):
      %228 = linalg.index 3 : index
      %229 = arith.index_cast %228 : index to i64
      %230 = arith.maximumf %in, %out : f32
      %231 = arith.cmpf ogt, %in, %out : f32
      %232 = arith.select %231, %229, %out_129 : i64
      linalg.yield %230, %232 : f32, i64
    } -> (tensor<1x3x7xf32>, tensor<1x3x7xi64>)
    %expanded_112 = tensor.expand_shape %194#0 [[0], [1], [2, 3]] output_shape [1, 3, 7, 1] : tensor<1x3x7xf32> into tensor<1x3x7x1xf32>
    %195 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%193, %expanded_112 : tensor<1x3x7x19xf32>, tensor<1x3x7x1xf32>) outs(%191 : tensor<1x3x7x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.subf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x19xf32>
    %196 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195 : tensor<1x3x7x19xf32>) outs(%191 : tensor<1x3x7x19xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.exp %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x19xf32>
    %197 = linalg.generic {indexing_maps = [#map4, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%196 : tensor<1x3x7x19xf32>) outs(%167 : tensor<1x3x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x1xf32>
    %198 = linalg.generic {indexing_maps = [#map4, #map8, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %197 : tensor<1x3x7x19xf32>, tensor<1x3x7x1xf32>) outs(%191 : tensor<1x3x7x19xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.divf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x3x7x19xf32>
    %collapsed_113 = tensor.collapse_shape %198 [[0, 1], [2], [3]] : tensor<1x3x7x19xf32> into tensor<3x7x19xf32>
    %collapsed_114 = tensor.collapse_shape %transposed_107 [[0, 1], [2], [3]] : tensor<1x3x19x6xf32> into tensor<3x19x6xf32>
    %199 = linalg.batch_matmul ins(%collapsed_113, %collapsed_114 : tensor<3x7x19xf32>, tensor<3x19x6xf32>) outs(%171 : tensor<3x7x6xf32>) -> tensor<3x7x6xf32>
    %expanded_115 = tensor.expand_shape %199 [[0, 1], [2], [3]] output_shape [1, 3, 7, 6] : tensor<3x7x6xf32> into tensor<1x3x7x6xf32>
    %transposed_116 = linalg.transpose ins(%expanded_115 : tensor<1x3x7x6xf32>) outs(%173 : tensor<1x7x3x6xf32>) permutation = [0, 2, 1, 3] 
    %transposed_117 = linalg.transpose ins(%cst_9 : tensor<16x18xf32>) outs(%76 : tensor<18x16xf32>) permutation = [1, 0] 
    %collapsed_118 = tensor.collapse_shape %transposed_116 [[0, 1], [2, 3]] : tensor<1x7x3x6xf32> into tensor<7x18xf32>
    %200 = linalg.matmul ins(%collapsed_118, %transposed_117 : tensor<7x18xf32>, tensor<18x16xf32>) outs(%175 : tensor<7x16xf32>) -> tensor<7x16xf32>
    %expanded_119 = tensor.expand_shape %200 [[0, 1], [2]] output_shape [1, 7, 16] : tensor<7x16xf32> into tensor<1x7x16xf32>
    %201 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177, %expanded_119 : tensor<1x7x16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %202 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201 : tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%202 : tensor<1x7x16xf32>) outs(%121 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x7x1xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %207 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201, %206 : tensor<1x7x16xf32>, tensor<1x7x1xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %208 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_8, %207 : tensor<16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %transposed_120 = linalg.transpose ins(%cst_7 : tensor<24x16xf32>) outs(%88 : tensor<16x24xf32>) permutation = [1, 0] 
    %collapsed_121 = tensor.collapse_shape %208 [[0, 1], [2]] : tensor<1x7x16xf32> into tensor<7x16xf32>
    %209 = tensor.empty() : tensor<7x24xf32>
    %210 = linalg.fill ins(%cst : f32) outs(%209 : tensor<7x24xf32>) -> tensor<7x24xf32>
    %211 = linalg.matmul ins(%collapsed_121, %transposed_120 : tensor<7x16xf32>, tensor<16x24xf32>) outs(%210 : tensor<7x24xf32>) -> tensor<7x24xf32>
    %expanded_122 = tensor.expand_shape %211 [[0, 1], [2]] output_shape [1, 7, 24] : tensor<7x24xf32> into tensor<1x7x24xf32>
    %212 = tensor.empty() : tensor<1x7x24xf32>
    %213 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_122 : tensor<1x7x24xf32>) outs(%212 : tensor<1x7x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.cmpf ugt, %in, %cst : f32
      %229 = arith.select %228, %in, %cst : f32
      linalg.yield %229 : f32
    } -> tensor<1x7x24xf32>
    %transposed_123 = linalg.transpose ins(%cst_6 : tensor<16x24xf32>) outs(%94 : tensor<24x16xf32>) permutation = [1, 0] 
    %collapsed_124 = tensor.collapse_shape %213 [[0, 1], [2]] : tensor<1x7x24xf32> into tensor<7x24xf32>
    %214 = linalg.matmul ins(%collapsed_124, %transposed_123 : tensor<7x24xf32>, tensor<24x16xf32>) outs(%175 : tensor<7x16xf32>) -> tensor<7x16xf32>
    %expanded_125 = tensor.expand_shape %214 [[0, 1], [2]] output_shape [1, 7, 16] : tensor<7x16xf32> into tensor<1x7x16xf32>
    %215 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201, %expanded_125 : tensor<1x7x16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.addf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %216 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215 : tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %217 = linalg.generic {indexing_maps = [#map1, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%216 : tensor<1x7x16xf32>) outs(%121 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.addf %in, %out : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %218 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.divf %in, %cst_34 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %219 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.truncf %cst_32 : f64 to f32
      %229 = arith.addf %in, %228 : f32
      linalg.yield %229 : f32
    } -> tensor<1x7x1xf32>
    %220 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%219 : tensor<1x7x1xf32>) outs(%120 : tensor<1x7x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = math.rsqrt %in : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x1xf32>
    %221 = linalg.generic {indexing_maps = [#map1, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215, %220 : tensor<1x7x16xf32>, tensor<1x7x1xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %222 = linalg.generic {indexing_maps = [#map11, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %221 : tensor<16xf32>, tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %228 = arith.mulf %in, %in_129 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222 : tensor<1x7x16xf32>) outs(%104 : tensor<1x7x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %228 = arith.mulf %in, %cst_36 : f32
      linalg.yield %228 : f32
    } -> tensor<1x7x16xf32>
    %224 = tensor.empty() : tensor<16x41xf32>
    %transposed_126 = linalg.transpose ins(%cst_33 : tensor<41x16xf32>) outs(%224 : tensor<16x41xf32>) permutation = [1, 0] 
    %collapsed_127 = tensor.collapse_shape %223 [[0, 1], [2]] : tensor<1x7x16xf32> into tensor<7x16xf32>
    %225 = tensor.empty() : tensor<7x41xf32>
    %226 = linalg.fill ins(%cst : f32) outs(%225 : tensor<7x41xf32>) -> tensor<7x41xf32>
    %227 = linalg.matmul ins(%collapsed_127, %transposed_126 : tensor<7x16xf32>, tensor<16x41xf32>) outs(%226 : tensor<7x41xf32>) -> tensor<7x41xf32>
    %expanded_128 = tensor.expand_shape %227 [[0, 1], [2]] output_shape [1, 7, 41] : tensor<7x41xf32> into tensor<1x7x41xf32>
    return %expanded_128 : tensor<1x7x41xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_16_torch.float32_6: "0x0400000077C55D3F992AA93F7A61A33FB8C23D3F333D013F147F013F8D6C6E3FCC5A6F3F18819C3FFC02963F4EB29B3F84E1823FACA3923FB43C583FE682B93F40E7B63F",
      torch_tensor_16_24_torch.float32_1: "0x0400000013E57ABE69D79ABD20644F3D54F98BBD276EC43D5769033E885F96BB60AF9FBDD424E83D4B5CF03C1DCD2BBD96062EBE07BCCFBE39CEB33E8F786E3EDA1012BEB70D52BEFB0A033E965E17BE9365C6BE624FCE3D071980BDB93F30BE536DA63E1C7ACC3ED741FE3DE578443D0355BC3E53BEC53D4EEA10BE3F12A13D188EB9BD69E6053C2A72333ED43C033F9BFC333CA6D4993D4675183E1D4691BED477C13DB5C3BE3B674B85BD0FFE7FBE9E26C53ECACE93BDF21D993CB39B6CBE93D615BE1BD3A9BEA02926BC1B7389BE6F45463E31DA8BBEFF69F2BECDD505BD8FEE563D6DB14A3C3DA79D3E1A1E403ECB972C3EA30AA7BE47FBE6BC4D5C8FB94EB421BBFFFB96BBF709C43E86F3153E7E69923D3B00463DC420573D6994773D1AE5A93EA3850B3F0C53793E64E1673ED88FE9BD7B6696BE5985F13D4609403C07C1D8BE0B3228BD56599CBEF57768BD16B831BE3BC744BD7A4E84BEBDFC18BD7C6BF0BEA5CD6DBE048C75BEDE70ADBDB04EDC3DF21883BE4A5F3B3EA07281BE93FA32BEDED78BBEAA2DC7BE8A8C7FBEF15D2CBE909F76BE7EFF893D4B32273EA25103BE078D0CBEE22F3F3EE2A871BDC58C69BD63D9903EC647BB3D81C7BDBBFAA9FCBCD0B1453D5A6FC33E136532BE7442EE3DA7BA54BE15A6DFBCD518B3BEB953D73DAB20E4BD70C29DBE5A4B9BBDBB56E0BD9227EFBD8D8E93BE043108BE8850433DDA73833D462B5B3EF8D3333DE72BF3BD0178BFBC98BF8D3C3B6E2DBE05C9C0BB3FFD823E219C0DBEFEED39BE976928BEF1E073BD2DCF3FBEF89FCEBC9A1C9F3E4094123E31A3543E7B5A0CBEA241AFBE25CA9D3D09CCFBBD971DA8BE2141A8BE7D88543D857ED6BD3006663CB2FF603EE0371D3E708D523E09D8BB3E7EB3163E28922E3E8FAF903D13EF2F3D49DB5EBEA03E5EBD6F43613E7C23603D7BD20D3E0E51CD3E278A89BD108059BD22D3CF3D9B84613DE16C23BEB280063F62D999BC07389B3E96E200BFCEFCECBD44CBFA3DBA278C3D6CA59ABD2B546B3D63FB40BE1E2ED3BC23AF933E2028713E92971BBED92748BE9151BA3D254477BD6A1CF13E73F75E3E0105BCBE0840A4BD1707CABD60A6C4BE9E9F08BE890144BD8785873C2152A03D5CC32F3D163B823D713F9B3EB121E03CD65671BE1744823D595E973E23A8D3BC3A4CCA3C6B3D153E020321BE61EB993EDBCBB13D799904BDB3228F3E8375E6BD25B1C0BEB937603DE7E9C3BD2F81553C47CF3BBD727B7DBD3DC028BEA07D053EDA74BDBD409B3A3E65B460BEE20CECBD25CB8C3E019D29BC6179943EBD8A99BC0C559C3EB75D16BE8BB40EBD7A48AEBE8DF2193D5F32D53E049DE6BE8293E6BCAE56403D0ABABABCAE157C3CD86D2A3AE34A053D6FB7713E922D8EBEF7763CBEA8725ABEB27CA2BE3DC14FBD439E853EF98D9F3CDDBB74BDE552FBBD59B4A1BC4DE1303EC562033EBE07FB3DA85308BE607CACBD3BA5933D6F149BBE1B798FBEA4E344BDBADC22BEE8FF0E3EB0119FBA07C22B3D4528A03E168DF93DDC9EAB3C03A29DBDB45D313D9C4522BCE4B099BE0D517DBD938C9E3C1F57693DE924983D8578B5BC49BC74BD829EA7BE4CDB0C3EEB8BC7BCF31C0ABE1F1E88BC69132C3F15186F3DB3CFAB3DBDE68E3E641A81BD0E78E5BC04BA173E11C7FDBD34AD07BE7DBB70BEED335F3E7A94403CC8C799BB57B66BBE2E2D62BEF0C4EA3E991544BD1A8D76BE4589613EA2721C3E23044C3ECDD85DBCD395E33C545981BDFB54363E88F96E3D9DC00BBE38824CBE57AE8EBE8D9356BEE68C853EBF76C13D518ADCBC023C2BBEAF1E843E79F38FBE7EF53C3E59C7B03D57CEE5BD436EC9BD9F8726BE8014113EA6C6EA3DB2098DBEC46C64BEB66B2B3E5531303CD608D43C92F2BBBD543FAB3DD0B4673E52CC593D776D51BDED2C1B3DFB9F233ECF3887BECF62A1BE2819C63E5C6D3F3D8D18833E4C6B41BE497B48BE1D13323DEFB964BD83B636BB9ECCA73D0F75AFBD9DC2623E749439BD297BEF3D24C4AABD921C95BEB32DEABDB647E03D30981E3E0C70D6BB8FCCCBBE34194ABEB7B5ABBD6C00C6BE1EA4A03D106A85BC2125DEBE8B17DE3DEDB2C3BC930C6DBE65BAD33E6168293DF2E1C03E49561E3EE9E292BE7E492E3E369772BDED8D913D978AECBE45A9D4BE",
      torch_tensor_24_16_torch.float32_1: "0x04000000FFFB973B8822EA3BF2F2BD3D2BBAB3BE5FC0EFBD6341603D6F20E73EF5B8403E30CEA5BDECD365BD05CB2ABE000810BEEE95043D39B817BF4BD9DEBD468F6CBD4DFA133E775316BF25993CBE8B106E3E0447C9BD2BC07ABD7046A0BCAC0549BE6DEB113D91A86A3EC872A63C86DB853B472101BF3E36363DF1B0783E285B123FE2E1D4BDA0684F3E63204A3E39EBE33D7CFADE3D5106A4BDC46E06BC9AAFBF3D15EDAFBE17B35B3CBC05B13E0F336ABECC3ACDBAB1638DBE713EBC3DB919B23E2FA8953CBC3DCBBE1A3BBCBE728DD23E1950CD3ED95DAEBEFC98953ED32F83BE1DE2E1BE0F5E63BEC50DB9BEC1E48ABE05C298BC161E2BBCF0D728BE3ACBEEBD5C69CE3D4583813E4906B7BE03BD84BD8659003EF8F9E43E93A0E43BAB11563EC7879BBE45616CBEA53B85BE80211EBE171C94BE950117BE47E5543D84EFC53E4AF4C53DD0A8943DA9C0013FFD7D003EE55FE8BED757E3BE28A5283E4A4A9FBDD480D63B5E36453F5E47D0BE510F323D579BD93ED6DD98BD2185983EDFBF48BEE276A5BEA5DB9E3EEC42633E208D24BE222E0C3D506D66BD13918B3E29A088BDE52410BDE576FDBC6548B0BAF3CE5B3D9E7F283EA5C02E3FC0B207BE4CA49A3D8DBB8C3EE7B89FBE63563BBD1B34CC3D329004BF9AC7E8BEE5AD063E773A9E3E675169BD4C2FCC3C8945063E36F4A9BC8FC18CBB04730A3E463173BDE92A9C3E9451BF3E18698BBDFA92F03EFC3684BE7B3036BEEC614ABEAEDBFC3D56961DBE1994B8BD7508D43D47D853BE20EE06BD77E81ABDEE52453ECF21D7BD45B5BABE72B86BBE9267D7BE1C73BC3DC63617BE0DBBD33DA74A9A3E70239DBEEF238C3E4237833EFCA5EA3EE0EFDABD26B75D3DA7EF18BF0583DABE771D653E57CEAFBE0020BDBE39959B3E6574A7BE5CD9833D015444BEF1EF273E2BEA3CBD19B596BE059106BF08A12EBCC1DBFE3D7F898C3D969F433D3F19C63D34D9733EE0DFD9BD2F778CBE23A5A73C661D483E59F9093EF91FC3BEEBD18B3DAD0A9E3E8492073FE01CDB3BD34725BEFEAD54BE7F20D6BEFD2639BE8E95AABE81B50FBE4C0855BE37EF5EBEC1C9963E5A0F93BE6F186CBE58E541BCE4819FBD0D0B3F3E5C0D46BE8158173F510220BE6858003EE65C19BE35011F3EC5915E3E267867BE32322EBE127D55BEF0C692BECA45453E1477A8BDCD54B9BD119BF23D54753D3D31BD293D00777B3E24038E3DDC6900BD797D8BBE6989503E1FEABE3EFD284CBE1DE723BE7A3C03BEA3DA0FBDD2441D3E4805FD3DD1CA38BEE803903C5014863E7A219FBD4C5AB83E5EEBA2BE8B6E29BEC83CFE3DEC513CBEE50AE0BD47FE20BE53BC9BBE7CF26E3D3431453EF8E6A3BCF460083E2E3BDA3E771E20BD887B933C3534C3BE02C71BBF7880B53E334B633D5B95453EBEB4423EC43B7ABB11C736BD7D7DAFBD8D6F60BE9D200E3E8E005BBC675451BDE7BB723D80086D3EA6A86ABE6B5145BE67C0BF3E85DB2BBDBAFE543EBF61C53DE32EEFBD0B6B1ABF1204253E2F04213E0F82CCBDF51E15BF02F5C2BB26A6A3BB0CE709BEF885983DA563063E0DD1BBBE51D2C0BE55A3F3BC5A64C4BE6890DE3DA6F2103F352CD03EFECA273E6599C83EB96559BE1AD1033C1617F03C9372863E7AC98CBE2B37573DD02AD63D59DF42BE33EE00BE0E4B51BE0CC1ACBD1329BABEA00EB5BE52576EBD521E163EDD26413D46D77ABEC473883B4B56A7BD9046D7BDAADEF8BD3AA7733D4DBF433E2640803D6BEBB43E9584B23E6467DD3DB5912DBE2D7554BE2E82C3BEB109213EB6C6C93D3327CCBD1C13423B57C8B6BD7F41673EF134D93E6D28DFBE0FF8683D07D189BE0E23F2BEF78E193E0843B53D60F5DFBC099A423DD164AF3E1A2F983EB222F9BC80068D3EAAC23DBE4AA796BEA059D6BEE55EDABE9E9B8FBE2B70EEBE1829EEBD6027CE3DB39787BEFDAC193E71C1C83DA0DAB03E7AA2773CA16A773E6880183ECA07B43E53F824BB4252E7BDC4E35CBEF91F82BEA10A8B3D978C9DBEF6C64FBD519225BFD3A5B43E1848153EFC77DBBEBE5D7C3D5FEAAB3D0DCD85BD15ADA8BD4D9DDABEC862A1BD4F2156BEC3A21CBE25306F3CB1D0053D09F856BE7AB8833EF6CE683EFC2991BE4A5FCA3ED03AABBD91681C3E15A6F0BDE457943D46D8F23B",
      torch_tensor_16_torch.float32_5: "0x04000000F04D813F0213B13FFF1D493FB5D9473FD2D15C3FE6A9853F0281843F07225A3FE2361D3F7EB4733FCB651F3F2EC9363FDF858D3F64124E3F9118893F98CB8A3F",
      torch_tensor_16_18_torch.float32_2: "0x04000000248F59BEF4A90A3CFEF68E3DC37B4A3E4F1C233DA944AA3DB36E73BDFD657F3E85EF5A3DAC350F3E41EC243FAD95593E5F2844BE34ED063E4F0328BD9349BABBDA88A6BE0E11A4BD040437BE7C4AC1BE8ED3CD3DE546A13ED017063CE26FC63D818E93BE654D81BE3645FF3E2BA3B6BB1CF7AA3B95F647BE280970BEF546E3BE9357AABCC9B089BE0F9C3F3EAB48C439FEA3AF3E13117ABD7AF1DABEEB15543C5EFDE53E2B02F13EBC5CD63D733251BCFD9229BE3661A93DDD244C3E26A1F8BD45E4E13EB0C139BEA9F26A3E602F36BD97EA833E4BB1ABBDCC5A103E41EA8C3B960B123DE377A6BEAFA0D03DF8D12A3E84EE61BD651E453EAB6D583E2F71A33E2D06283E2A15C93E7A5F5DBE1B5BAD3ECB5B6CBDF5B1333BABBB2D3E02F547BEA98B3EBED91FA0BDCDCAA3BC9C37A3BDE143E0BCE4100F3D9D558B3E8B7F07BEE24F12BE6E41D13D6A8E273EE710BCBEC66D1DBE223A0DBD4E05803E918ADCBC9865B6B95FCA5DBEB58A84BDDD51B13EB65A3A3E9A04D6BE82FE16BD4C45AE3D3AE3F03D1EEE55BE61DF35BE2E3992BCA6309D3BBDD4953DD7D09EBE03758A3EA7E0D63EF457453B0577EABEDB841B3DB8945BBE1FF5E03E1EF498BD9BE10C3E4FDF89BE0A41E83DC931EA3E1F3DF03E5115CFBDC65690BE36E91C3D64C8A43E260BCBBB75D7C3BEC01A65BE123D40BE73CB91BE4E2C88BE30CE7B3EACA6C43CF29B63BE4740FCBD476F3D3D6AC871BE14C80C3EFA486C3DF17B913ECA1D82BE7F82E3BE1E73653E7095973D301F09BFC8DD34BE60D510BD5573AE3D826F55BDB36149BE3601753EF6BC7FBEC92BBDBEB364B7BE740E603DDF552BBCEC7FF43D0086E3BC5532643EE8DFCE3DFB9BA3BCD4C9AF3D8690043E9783F5BE759A2BBFD16C9D3E5E88903DD7723F3ED0D6073F91B66A3D7A6C5B3EC248363EB1C03F3E8494A8BE0FD0CA3EF881AEBE1312A63E1C4C54BEEDD520BE603AB13DD572CBBCDD87E0BDD545083E4FEBA0BCDA24283D96F7883E34B4E53EA64F41BD5827C6BD37C69FBD58281A3ED10ED1BE6F9A6BBD468D123DC19051BE4BBE8E3EDA78633B4AAEB73EC08C563EFC5C81BE658E96BC02ED253E352B3EBF285ED1BD8546EDBE181EF9BE292F953D9D5F80BE86C0E9BE00EB98BDD1AFAEBE3ED2293DBC68293E263F9CBC86C87BBEC41B173E484C823B6BD9CCBC140E2A3EE05891BE9E28C0BDBE830ABE43E6713B14DD37BED81714BD87E9063F515E2CBEC0DF08BE89BFB6BD1FF7AFBEE8B1703DAF6289BD2A2470BDF3BCE1BD0D42723D028E923E55E12FBFB8457B3DA7C596BEB0C8913E3308CEBEDB4B16BEF25F53BDD59D143E0EB8813E3BC768BEA419093F86B0273E5057C93D7D89D03E9C3C553D27BCBA3D54D1C5BDEB4DD8BCE3F9BEBD8B6D613EA7FD40BEF0D1273ED6BBC5BC0FF9013EB6C681BEDBDE1EBEF906853EAC069C3EE92716BD08EE5C3D54B446BE49820CBE442F26BE25F7E13D4E3B44BDB1D6BE3E8A1D1CBE2C47903EB80EA8BE1CE19B3DB2C0B83D1CCF153DBAA502BF4A0A93BE60B511BF22729D3E2B50243E103C16BF983E533E08C2F9BDEDFF83BE6313FD3E5A174BBE829EC5BC2FF855BEC865BEBCC67B673E",
      torch_tensor_18_16_torch.float32_8: "0x04000000AC6CCC3EAFE773BECA70E53D05F8F73D066AFE3C30C644BE6220D8BE6C0DF13D14CA613EFD65283E94CD01BE1E88E8BEEB9D053EA23D523E3AB4CC3E104A31BFC75895BE23D72FBE1C4CD1BE7AADA63C6CA583BED6CCB43E3F44F1BEC66C3FBD55E038BE7498CABEF6119F3EED1D3E3EF10C833E1560F53DAE0B8F3CD9DE723D1EBC11BE6A2C9ABE20E99B3CA8A43F3E267984BEA4BA223D10129BBD11EA3D3EF667F5BC531F293E5DBF4D3D823CAEBE1B2E51BEF0D1F2BEDBF9F63D58AA673E2A56AF3EAD9722BE03F889BCEB529B3D91FAFC3E4EA0B4BE6F5F05BF1CB5083EA543653D0AB3633E98629F3C6F63F9BC5AE6C73B6C73803E74C4CABE8FE056BE10087F3C0282423E2D1BDC3DD3CF8CBEC673E2BD47F9D13E9CA1EFBDA5DFF83EBF1442BE72EB953E97D031BE92538A3E942B15BD8771883C5EB8F13ED3C007BE20CD80BE2A1C913DECC5573E236D483E2E4495BE4066673EA3BB0B3E30E6CE3EB60A1B3D3F314A3E2577963CD214093D9F6D9C3EEFF613BE1BE6363E11BAC33E0B0588BE985BDBBE992F233E143492BEB2A4A1BEB152B23E8BAB3DBE21296ABE290968BDCC699EBE7A0DF1BD197E163E47B118BAE1719EBEFE100A3E589BBFBD0D990FBDA6F97EBEF89023BD0D8611BDEFC8363EA785C83BA286AB3E66179D3EF7422E3E2379123EB220F13E925C8C3EC246513D0E5C0ABFF4D0EB3D9786E23D7D2A01BD1A16943E38EA52BEAF6B22BEC6FF3FBFDC60DD3C27DF1CBE53F45A3ED2AF243D90D3E23EB618453E9454243EE885803DD1502E3EB177E93E4A77A9BDCA4E083FA27061BB96AC6FBE1A16F2BE9B63EBBD4ADBECB8980A92BE922DDBBEB3BD42BEBCC7CD3BC506A9BEFC65E53D44A2B53E411BA4BE98251BBEF6246EBD7DE5E3BD349BCABE25A70B3FD146FF3D3C95F83D59CBCD3DB984923E63C6E9BD5AED71BDD1C04FBD512B143FFD891E3E479DDFBC14CFA83E7395AE3D095E213E60CD01BFDCA307BE101364BEA57F913E955BFA3DF807AEBEE2444A3BFA87223E2E4F093EB4A5EE3CB7F3AF3E01C286BE692797BE225F96BE8D95963E461F66BE73062BBE0B3FDE3D79C085BEAA5BBEBD677D8A3C3F2EC2BB05422FBC3934FCBD84DC29BE6C689CBC0C50343E1D15843ECD5A973EA6E39E3EAA8A253E6D86E93ECC6A893D0B5197BE7141123E1F10953E135C193F85FF56BD039DF9BD15AF82BC1BAE003E5E583D3E63B72EBEADE4BE3DC7CDB5BD3A871BBD4DD71D3E5EA5013FD83D8F3D044548BD9FFA653E7098623E290C773E0B449F3E282D253D258C8F3D47C38EBDC95442BE63DB79BE3ECE4EBDD33B08BEBC0587BE0A73BF3D5D5D28BF13EC0ABE364C6BBCFD5BC63D2E8A12BE18C091BE964FCABDD720F6BD3F0BC2BD82BAF2BB7B5DA3BE39D6133ED8347EBE33D555BC95176A3E144DD0BE670769BEE4C75FBE21D290BD1963823E303A7ABDD9F8903CFF0A5FBE2D9D723E7D3318BEDC23BB3E5DCD8EBE3939BEBE3D48C2BE51D023BEDE3948BE779D9CBE0443253D1EB3C3BEBA152E3D469B8ABEE02D34BDA4032CBFA1A0403E4AD1E73D7A2F00BCA0E7EEBC53991ABE608022BE5221BF3EAC95EDBD1497DFBD30B29DBE8974B43D",
      torch_tensor_18_16_torch.float32_7: "0x04000000E0B3873EAC86653EE679203DD08A413EB6C48E3D29A8A53E9072A43D78B4B23EF410E8BD8FC6703EAE0933BEF095EABEFFE51ABEB9DBDFBD904ECD3DBE1AD2BCBAAC3ABD8CB0EDBDE3B987BEA1983D3CA0A6EBBD6ED714BFDEA3D43D8E4031BE23DB4A3EF8E96BBEF252893EB311273EE3FA71BEBBCE01BF28BF94BEAAEF9C3C304936BE2D09543E6C70DA3E02D165BEADFC823EABA209BEEE038EBD29AE68BE740BC3BECD4EE1BD1F93113EE0F921BED6630DBF396F573EF3A16B3DF8F652BED911BC3E750B063F392CF1BE1A7A80BEFAB29ABE668954BDF43C1FBE3A47373E4023983E5C7693BCADC49ABE545439BED92FA23E1282463E671EA53D1927F9BE3D7F01BED22740BD7646C6BD82AF0A3BD71DB3BE4D388E3E1304EF3E1F5B903E7B77723DB7FF333E4B99173D9F64B3BEEF7E4CBE19DC073DF2CFB43E527164BED1776C3E6687EBBDE909693E54C08EBED5E6AD3D5D6F8BBE8E74FCBC63F0983DEB0031BD3AE5C83C157C1D3EEDCC9DBE1F7AF13CB41AE3BD79EEEE3CA873A4BEE3F8BA3E020A173EB07F033F9483ACBDF595B43E98334F3D85B5713E8DCEBEBEFBFF773E8C732C3E4D70F5BD3752A4BED8B7B63E32F020BEEE89AC3E518A2ABE3AA416BDC018493EB3BE3E3D7E0DEC3D5D519EBE25E696BEE948253E8C689A3E404411BD6152993CE076ABBED0245D3EBB1A743EA8E71D3E96998F3E99E34D3EED665B3E3E5261BC76F074BDAB6B71BE338BBBBDE8086BBD6E76BCBD8120583EF864103FE1676ABE96FDBDBEAD382E3D10462BBDD47A223E00B0D23E794E393E8B2BFD3DBFF104BF214EA73E9A3BDEBE3E3AEA3CF6FD8D3EFD1F983EB38EE13DFF7A39BD60A9B8BDF5A8EEBD5E28BF3EEBD57EBE29A28ABDA70082BD7210C5BCA2D2C73E4B2B8FBEE39A2F3E009B163EB735983EA1A926BEF551CCBE11AFCB3D2FB62C3E50CE4DBD88F3613EC132D7BC5C58A4BEA8EC273EB496A8BE44398DBDA94B8BBD8986103D3805193DB038B1BD4FDF2F3E1BE329BB3D2CBB3D0628ECBEF3F146BDE3AD03BF9F23D0BED85BEB3E618A533EAB70953D7F48AE3D4373E0BE75C5633EA17B853CD2E0D1BEC6A2D13D17D0C43D767DAD3DE6C5D9BE07B021BF1B5A9BBE592ACE3C8B28773D9841013E774B313E191DDFBE8267003E3D732DBFEDB8EF3D927B1E3E9BF4613E5864473EDDD4B23EC435113D6FAC303EF57E243E6E764EBD2DFACDBDB870233E8F9B233E4FA13A3E0E271D3D3333F0BEB81C8DBE27F23C3DCF9FEC3E027440BE7D4B173E3FC34A3E47C58EBCD4BF19BC440B90BEC4D3863BBF0638BE1C919B3EF669923D7835E4BEEA39043FDCD44BBEF4DF893EFF9FD13EA995F43DA74E2CBEE3BB52BE6B740B3E224ACFBE02548A3ECF1871BE5C4879BE826B0A3FD7D9DEBE8F18B3BEF122C7BEEDC347BDA94FE93E6AB6B9BD5F112BBE7F4CF03EBEA1253E3CF2DDBE18A97DBEB556AABE2CB60CBEE1C08CBE9A83BFBED938D4BEDAD95C3DDB619EBD4CD16ABE146D39BF5BA660BEE7A6BA3EE1C019BEE29FF03CFCFDF83E87368EBD4DF7883D42EAB6BEDFF0E4BD98ADB9BD0F841EBDCFFF39BD5732483E7B5B98BEB5C8B53D3D3154BEE902153E23642D3D",
      torch_tensor_18_16_torch.float32_6: "0x0400000040DA063D0E7550BE707E433E218D68BE41EEBEBD9AD0BDBE3ECCB63D5F1B9ABE2E3B93BD68687EBE98DC603EF39A033E24E0483EA9DCCEBD32F16EBE58C6BB3DDBAD313EC59E4C3DE262CDBE9B100ABE52E54DBE1A945ABE183204BEB200C83D72DC03BEAD10333E743F31BE2CAF45BE30D96D3EF2B1083E605AFF3BE86DBCBE4B4D65BC9F1E17BCBCBA2E3EEEB7ABBA2DB1E23BFAD938BE9DBA253D957234BE1CA3913EA2805C3B7D791D3E6D96503E87B08FBE7B3C52BC7B1CA7BED35246BE2426E73EEC61C23E1D2FFFBE78B179BEA455A83CC7BF073FB0F2443DC497133EEA9CEDBD576504BF304B4EBE9668CC3C845E553EE3A330BD938FD33E7FC310BF85D922BE4547313E59A7F73D81FDA63D97CF693DC4AB91BED0DC2C3E7CE863BEF99162BE7ABF1ABD05696D3DD938AF3EFCBB5F3E9201ADBEF8DDCFBD7E7F02BE00A8103E44B320BDB467A13DB852083F35D80C3F8EB3FEBC100E903A5D06BBBE7731933E035CF23E0139D0BD6246FDBEEA79083FDC6F11BE97C3913EB756203E44E8153C6294CD3D562E56BEFD7D4ABDE8C22BBE0CABD0BE8115A3BE57EDBEBDE8214ABC0B47D7BBA13D353E6B7D0ABE3B36933D175F973DF0DB9C3EDF06C3BD6277D2BE5AF353BE95B556BED36F613ECFE701BF50B1B83DE839FFBE4B388B3DF294FBBE3317C0BD4ACBA73D8E02273FBCB25CBD2DA7F43DEA91B83E45087CBE44089FBE997E1ABD0DC0253E5D4A81BE16D8DF3EFF4F5E3D94F722BEF7E401BEA867CCBE9E9918BECCE7BA3EE6400BBE2250803E4C4AF8BEFD9F2B3EF466D1BE50A7C93EA4870B3E5EACDEBDD8F1043ED251A6BEB0BF64BC4BCC8A3D52E994BCA644A13E88A695BE00D846BDCC6421BDFC7BD1BC32B41BBD60AADABED11575BE2102AA3D132988BC8BD9823E565F1E3FDC48843EFBD64C3E34CE553EA2FFCC3C901D3ABED9C9DCBDF932F03D7797203E387FC2BEBA01D1BD913A91BD3A02F8BED040FABC367B6DBEE5C29BBDAFC6A8BCEB2B2FBEB03BB53EFDDB04BE3E7532BEFF795B3E6F8C153E9E151CBF5AA9923E7E94353B1342393EE04991BDFD819F3E790C943EE428E13EC5DB1B3D7D6A8A3E0C1345BE1B1D1B3FE0FF9EBE2F712BBE4903803EAC0993BE644E1F3E408C1D3F3ED5AD3ED3ED923A40049A39125057BA2AEA5E3E2ACC8F3E6FE6023D3FCBD9BE766B113E6B0D0B3DAB78023ECFFFACBD0CA17F3E9AF4793D0BBB2DBED84BC2BEADCB0EBEF6D7B0BDA70BFC3E4A9D99BD8A0A8FBE3CDAB53E1264E0BDF735043F53C20CBE9673303EB51588BEACF083BE603C0BBEEB9C85BE81252BBE599057BE42EC54BE9FB7913AC0D7683DD4F7A33EFBC4DB3EFBCC2DBE45C29ABEAC47353E8C58C2BD74211A3EBF8CFC3C1D0F26BEF246B8BE36620EBFC90A41BED562A5BD520B4D3E881C37BD2DB1AE3D2BB6BCBDE8AC1FBD6EA2AB3EABABB73E5DBF003E3FE62F3E945FD7BAFD2564BEBECE12BEE5CA6EBEF7025E3E05C4563D5EC7C8BE9C7695BEB724E63D2C86C03E1348A2BE6E8C84BE8C81B8BD34C1B63DF647A8BE4EAC17BFDF2919BFC45B14BEF7AC0ABF02FC893BD69DCEBD12145F3D35FA223E8E6AD33D99EF75BEE440E9BD39A00FBD",
      torch_tensor_16_torch.float32_4: "0x040000000AAD233F432BA43F38D77B3F727EB63F57AE203F8350333F716F213F0CDF473F5CE9173F83F45E3F28AE563F7CC9343FD743743F8362513FAB1DB73FD0E9B23F",
      torch_tensor_16_18_torch.float32_1: "0x04000000DC9CFD3D72F11CBE4EFA633DC3E94ABE9E1954BED1013E3E2442763C31DD00BE48D7A93E4ED920BE812EAA3DBB3CAC3D7D53BABE3F7FE93D7BE65ABE390339BDEDBB573E5013163E5CBA57BD635FA5BE3DAB813ED65B1CBE514C3DBE34DB1BBEC1CB183DADA6A9BB03DE06BF3C93C13EBE9239BE6C14B8BB891BA3BE9624D6BBEF3DF03E2F349A3E89568E3E9D8499BE514AA93E170E183E1F0CE53DAE43E83D40CE69BEFC84C8BE5806B03C89D789BEE847C5BD3016B4BEC74D6FBED63B20BE1FC89DBDABC4FD3DD65383BED263953EE6C1C8BD09299CBED20104BECD318ABE665D8A3DD531D8BD3DC1F7BE63FB9C3DF4A83ABECE01123FC24C3FBE12BE99BEC19346BEE7C3E63DAA11D3BE429185BE402D60BD5275FEBE4B69FA3D47BD18BF9D5BB03EE636FF3D50AD79BD14D6A8BE49D455BD393B1C3E14168C3E3F7E073E9A3BE93E9B1FF03DEDDFDB3E876CD9BD153E663DCA7442BE280AA83C7593353D7962703E6248403DF5E1833E5E4282BEF2BE543E13EEA7BD02A00ABF840F2C3D6A8E86BD00484ABEAC852BBD3C019EBEFC0B16BF842E3A3E5FC8743D6308D0BEE1E8CB3E1E9DF4BD641380BC261737BE2C085ABDC83F1A3E19DB8B3E3462173EA122B43CD10A34BEA338283E6E00373D1C4866BEE3F319BEE3ECB0BE79899ABCE388FCBD497ACDBD9B5690BE1D968CBE9EDC6DBEE43DBD3DC8E2C53DAAD585BD0B7D053FA847903E38605BBE72A2D93DFA29A83DB51C9ABEABC85BBDD927593E83687BBE58DC8ABED4CB493EB984E1BD1BFDBCBE02CA933E5B69CEBE7B5039BE7AFD233E3E0B24BE18AB71BE09828A3EBF473F3E1214E0BD1B36573E859BB1BE26989BBE136DB13DEB2009BDEE6997BCF77A1A3E3A24B33D6244613D05F8D33D694605BDCA6DCB3D67E0ADBEDD18503D3A59CCBE83193E3E82AB38BE7D7399BE8B3B18BE3886AABD3A0AD53D2159243E81292C3DBB04C73EA9DD9FBE4DF48A3D96FB2D3CBEA629BD0B0DCBBD79BBAD3CCDC5373C0AF6C7BEE8FBAC3EA501173EA93088BDD2D2F0BCB1E9CA3DE1F4CDBEADAC2BBEFA9AC9BD9725883E1FBF863E419CF3BE5B1A823E8C49543E1CC8BF3D8DF0E7BD6FAF89BE7653113CE6C0983C7D29233E0CD98F3DEDB69CBD46B0683DED43B3BEE5C4AD3ED5231D3E44D2B23E96209BBE0924A93D511C9B3E8EB1213E7231073ECF7A473EA391163D08F001BF6C73A2BDDB89613E4DDB60BDC5603EBE0573E53DD01D3F3E6241DEBD42D8DB3D6AD1173E96CD3B3C925DA53EAC523F3E7D9879BE375F37BEBDACA4BE040FC3BD06876ABD1F0312BF292B913D953A07BFE16E883E8E88AF3CEAEF3A3E076E83BDE831753EACFE4DBE89ECF43D7B86E63D9ECD4DBD6442093F11C9893EE1A65FBEBA1739BE686527BC0B0485BDB532C73EA00F743C271F9F3E3C59F6BE160723BEE6F9AB3EB5D7E3BEA0AEA53E9C318F3ED1F245BE8B68203E69C820BF09EC103F2A29C0BEFC9C963E46EF72BED0CCA93DAC90F4BDBABD91BE360F733D9E8211BF2677703EA7E2C03EA602D33ADDD7A63EB136A93E97191EBEBDD3F53DA934633E1AEA93BD0E607EBEA786193DF830603E2BBD84BCFBF2CABE211743BE0905423D",
      torch_tensor_32_3_torch.float32_1: "0x0400000051AC323FC31CB3BC3AB4D0BD3C74E6BE0BF8B1BECD01813ECFD8AA3E784E253F2DD81E3F3677153EF6F5143F6620AF3EB68E47BECBBF7D3ECD4A72BD98BFA63CD0196C3F1CFA09BE073814BF71E3A8BE2F9D92BF905A03BE8976E3BDA615893E404AED3D7E6E99BDF46DCBBD89270ABFA428453FCE8130BE79CCBCBEAECF18BF5B08793DCF2E9CBF97C3373F199263BE3F994DBFA6385ABEE2036BBF9B782C3E6C366EBFE6B401BEC683503F6419143F7760473F459C443FA50E4E3D4010813E97F6843F7482763E3A9E033F99050E3F70FD92BEC0B2043B4EA1F73E57E5563E2C08773E55E100BFD45EE3BE2B2D363FC4AB573F4D44BCBD9A66D3BDDF60D6BDF6BA3CBFE31BFCBDBB06CA3E342B6D3F2CB32A3E801AD33EC5DFAFBCC91436BD24E13FBF90233A3EE2FECA3DEFF64A3FC355BBBD87F17CBEB47E88BE3C7287BE78A718BEAB5AFA3E231527BFDDB9553FA3948F3E501421BFD90CB8BEF5234BBE166DB7BE1A95F73D47FACDBD532795BE9B511D3FD7D1013FDDBB6B3E555DEC3E",
      torch_tensor_18_16_torch.float32_5: "0x04000000F441833E7F9584BD2AADCE3DEB4334BE2F189F3D9AC294BD639E6E3EC74E903E99AE963D007D3BBE4C41953B4B5859BE12AE783E81BB86BB2728333EFA39B9BE7B7DF6BD55E740BD54B39FBDCCB00F3DA9AB2B3D80F52C3E4AD0AB3E3974BABDF5F99ABEAEB4963E785896BEA0B9773C71750C3F35151F3FD1E66D3E497197BDB80E343E72AE9EBDB76E48BE1DBC8DBD7BDAF8BCA7A1D13E185E9D3D7204CF3EE34A993EC52FB7BE389989BEBC7C8EBEC468E63E5260B93E35EC003FF0D5B13EFF7050BD1A760F3E07C739BEF712E93D68CBAFBD9E3EE5BD8506CE3EDAEE87BE2A762D3EB3C968BE08E1EF3E890B8CBDE204A7BC8B75B73EE3868F3E14852B3E4C2F943D10F1B9BE3F5CB53C1A797E3C8E29E23D8671BABD54982D3E35F56F3EEE2EAC3C9A80A63D626808BF0BA76EBDF223A5BEF4D976BED9B1933CF776C2BDE3DBF43C737135BEE81909BE10E225BEFB19E03D4F7088BD21AFD8BECC3B953D291177BDF33D933E2A8ABFBE5DCAA53EB3B95CBEDCE439BD04AAFB3DD3FE033E8D52B43B2D51FF3EC058083D290874BE54C9363E18065A3EEE468DBE2127903E1ECA73BEA09341BE77CE93BEDCB8233C0FEA633E7441A43D36253FBED4CAEEBE8BE71CBF6F4B1ABF62F86BBE428FB33D05CCD4BDACA4DFBDBC9B6EBE21E29DBE39B96E3EA17AAC3E851F943E594AF5BD3B71B23D565C9A3E904DBDBDD539ABBC2E220EBE6197C9BEAE643EBE0CDDEF3D56783BBD6520AD3E489BA9BEADBD9DBDF4F0333C525FF4BCECB182BD3BF308BEB69A393BB96AD7BD96F4B9BE4ED71CBEA84F9DBECA7F1FBE8DA0E9BE1FA51FBD307D6CBD23E66BBD30111D3E10DF8BBEFC2D67BDEAF2B4BE845110BE8F0303BE98F7C4BEAB904F3C406F02BCA25BE93DC06C923E980153BE0AF790BDBA797A3DD5C1A1BE3D7947BDC11C883EFA7BCC3DCC01BF3BB6F58BBE94BC9FBD99982EBE4BF08C3E8C4FAD3E9437DA3D1D50133E89EE07BC14C5BD3E0C0E803E255D8F3DC600D2BEAD772B3EFAB05BBE8458B9BDEDA607BE68D38ABDE60BFEBDC4FE50BDA12D9F3CAF1C3D3E5C4F57BE1FF67C3DBE018D3DBC6F40BE8555163EBB02C33DC6C497BDE10C033E5B0475BDCFD5DDBEE6ADA23E5BD9A6BE9EB9993EF80580BEA7FD063E793E81BD60BD9F3D8132693EE82651BE5AB0AB3D2508523E968D813E79ED013D6DC9B4BE8132763B4AD77BBD2B49BE3EB0BB703EE6BDF83DE009EA3D630903BEE83BA3BC69FD8A3E57E98EBDBBFD2E3E481A753E9B13B33E5758BD3C7816533CA17DAB3E38F82DBE0243AF3EACF81BBE2D64ACBE3FF881BE676E34BFEDD38FBEB2CE453EB916D9BD8B2493BEFD8198BE3D0211BEE0BD043E7CBAFA3E56023FBFC94B9A3E5E364CBE2287F9BDB06F35BEBD75EC3D51EB2C3DA4608A3EB83CC83D5AE05CBE8E9043BD91A4FB3C19675FBA7F08ACBE29AAD9BEAD150F3EC4B06B3E786308BE27C6413F098E0FBE8CC3B13EAD830F3FC340BFBE86EEDEBDD782B8BE4FEE9A3EF4324FBE9F50FEBE8FA1313EEFA9EBBD68762BBE3D8876BEB68D15BFFC9F243EC6A25DBD834EDE3DD66DEB3EB8DADCBE53EA843E6DB316BDCE3FF3BB6B3E06BD8DB20C3E1A40163F",
      torch_tensor_18_16_torch.float32_4: "0x04000000E187BD3E796AA63D21258CBD8628973E84E1033DB0F422BD561796BEE8A28BBE6EA76D3E5C004D3ED4B6A9BE589CC13ED8B2023ED902B83E3FAFB7BD33B090BD2C743CBE2EA0993E234127BF98DD47BEFD8641BE60A50F3EBC7A543E47B1B53E9DE8FDBD803E4A3D5FE20BBD10FD063ED47C8B3EABD634BDBDCA57BE294FC63E6B943D3E6969B0BECC49AE3D6D028CBE62553E3D6600313E867B9B3EF39391BE5F55DF3E84CA343D39BACFBBAD38A5BE3C8F0EBE2109193E657EF8BD6F18963D01ABB4BE19D206BC7DFECA3E0974EDBD4BB66C3E1D32213FBA7A53BED393BBBDD3C5CABDF964B2BCCCF1A03E1FD1993EACA8B43D9487A6BD8787E2BE032E9B3E1B9208BF064A80BEB8C47EBDD0AA27BE50B612BF39989B3D6AD2A3BE9931113D07F9513ED11FA6BEB3BA80BD4716EFBDDC0B613D88E5313EDA2B223E42249B3E318CB9BE09CBE73DD90887BDD666E5BE53BD40BEC98D92BE0E0DB3BCEDE3C6BD16749DBEF2FA773E2936B9BD84CFFDBD0DA2E53CB43BA2BE927D013D6028CA3EB9C2873D60D022BFD139293EB97741BB0A6E11BE5356BCBE3CEBA73EA8EDCB3EDDBB3A3EF3139C3C9F7604BE6F823CBE0495903EFFB5953EFB27DBBE3B0913BEAA34883E4491373E9AD1F63D3F91C43EB5B1CE3EE642633E125DBDBE7059E6BBC8F5E4BECF6D95BED723D7BEC2DA433EA8B626BD8042763B0D96EBBD255C893E13E5F03BEDA831BE9D81FE3D191C51BED2C8BE3E50B0DB3E5E4198BE80A22C3EA17A85BEEA3221BF0590E03D0A0C5CBEA830943ED551A0BEC6C23EBE42ECE03E8869743E216F953E6333043E6C87A7BD48D414BF2477503D0EA9F83D7174E93D363CA23E4C9F68BE7EE82B3E2F4A83BE2E3A563E80121D3E62644ABEF78E5C3EF8735BBE8B8EBEBE466BEEBEBD1108BFE03790BE5A9F96BE7A79B1BDBF664FBE228F063E80F9A53E673968BD4064C1BEB8E28A3E052A98BEE4799ABD84430B3E415E5A3EB351B5BDDD2B103EE4077A3EF7AB833E5025D8BDB482903EB7148FBE322AA2BEA298FCBD76D3313E48EF9FBDD7BBAF3D69530BBE3CB39EBC31B6A93E6719E6BD20B5FCBD3608793D21C018BEC223B9BEF725BCBEB81263BEC8CCDDBD35DF843EDBC25BBE70EC323D0DDA243FD08225BE1CDC84BD7008B1BDA1E608BF0873F1BB15A3513EDA22863E35248ABE3796ABBEB89D803EA2BDEE3E21C2923E4702443D15429DBE4EE3853E341497BE822E97BED90FE9BEDC5D31BC60DF9ABED85B57BE3A479F3DEF258F3DE41B4C3E767D16BDB533BBBD4F0E593EA7CC4DBE10A9FB3D879B033EA92E5CBCE1C71ABFF9EDABBDC24D1D3DBFAB483EEE61633E392003BF2162A53E7CD10C3FBD5CBA3E0301F23E890FCCBE507294BE97EC173EDAF590BECAE7E83DB17D52BE9484493E72C7D43E797B99BEAD06A1BE7FC986BE689C18BF1898AABC607E1DBA6EFA49BD4DCED83EB2A20DBE6B3A41BE0CC7BCBDA8EACC3D16C0DDBC48C7FE3DFEFEA0BDB7CBA1BE14C3EF3D544B083C0CAB56BE7F736D3EA193263EE7C4C13C88468D3E732BE23DA68AE03D1FA0D63C6BF393BDF1E649BB80C4213EB1DC62BDBC2CFD3D6CF83D3D5E0F7F3EC9C8923C438B073E",
      torch_tensor_18_16_torch.float32_3: "0x04000000AD8B023D22AC50BEB20CBA3EB65024BD6F0B8B3DD69D87BE8C5F8B3E4881C93E91382F3E358439BEA5B6303DE7340CBCAA10B03DA37BBC3E385E37BF817F03BEF60044BEC77FCA3DFA02823D582572BE375252BC713721BE8F11E3BE95B992BE4C0EEABD8D27EFBED37E21BD311558BE4A98C7BE3F00763D4AA37FBCDCF7E0BEDC54263FA813B3BD409CCF3EA7819F3EA1E619BDE2BA1D3EC86EBB3D117345BEE06940BEC51086BDD415A43E7FE324BE4F822D3E0142BABE986396BE984D013EBB470C3E5D6639BEDDA3F83E8C9A683E7C1626BE0B19FB3E13FDE7BD1C3D3A3EFAAB1DBF38AA64BE645900BD3BE8C0BE75FD34BD2E2533BD09785B3E2D44423E1DA2D0BDF699B5BBD3808E3E177347BEC985E3BDA52082BE7F342D3E73DF5C3E0635403EDA1B2E3E6EBF8ABC609FB9BDC2161E3D91A6273ED502D4BD43CE473ED10FB5BE4DAE5A3FD917A7BA7DBD383E4C528CBE12D3F1BE6E895CBE1C2B093F0355B63E82CD363DC04363BE9421C8BC11ED933E610BBA3E6D2F38BE365D34BE48BA0BBF00F78D3D7656ED3E3699193A736F17BE8017343EAAB8B63E746411BEE4FF86BE61A91F3E27A03D3E5C714B3EC4643C3E983C953E928FB43E20F2CF3DC23E8D3E32FD6B3E8B74443EE31C83BD803F4D3CFCA6213EA994C8BD7B74E63E2E4F3B3E867186BD00828B3E2C9846BE1AC99CBD99D6483E92015EBCD71E60BD440C913E2D79A1BC52AFA63EEC7BC8BE807846BE20FCC63DD47014BED738CDBE81323DBFFA8AA33D711CB2BD8C718DBE3223A03DC072CBBE63691ABEC8F9A83EE2A224BE6FDBBA3E86EB97BB740CD93D8BD261BE4BE7343E0A83A53DCD155F3E144219BE89D0CA3E539D3CBE831591BD498EB73D897903BDC1DAB4BE87405E3E8CEB87BEBFF7A4BDC219A73E154D9EBEEC11BABDC17A2A3F4A32123EC9024B3B835E2F3D452449BEC48F68BD76A2A5BE5FA07CBD0516B13E78EBC53DF320BDBD2154D23D6901A0BD1676A83E93A079BDF8E4CE3D75E8A03EADE9AFBE7AB7D03ECC06D53DDE2E3BBEA55418BEDDF9B9BD5C06C1BEEE262E3E3D45B2BE686991BDB3DF0DBDDE7FCB3D6422183CD89A30BDADF46CBE8E86B7BEA31624BDB9E7A23D1E326F3ECD90C7BEEDC7C33EE928A83E0BA6BCBE1F7667BDEBB0443D42A0833E2AAA153DA4F6CCBE17875BBE82687ABCC89BB43D59E23CBE6E8FDF3DD70C09BFD666993E52611B3E228D513EFD47553EAB6005BD10070B3D8182293E082FA13E934EAE3EFDBD15BEB1EC23BD6C62A33DF11C89BEDD2C503E043482BE1F74BCBECD1CD63EC23952BE7E2B7BBD40E9143E435684BD76B5A6BEC0F33FBE77A7073E23F0123E6EB12A3E6FFF6FBEFB12053F251D3A3EA064EC3EAFF3733D2EE36CBD3B9BD33E9D960EBF00F811BEAF0D1EBE1DBB02BE9DE087BE1C01B73D502E963D95CC1ABE5EA1FA3E81D23CBE423E4DBCFE4E9ABE6D123E3EACE14A3D608910BE889C57BEFF4AFC3CA0A324BEE9AA893DF9A090BE7699B23E5F9F1B3FD397273E09DE75BE0A3C2ABDE70BE8BE41F4BB3ECEB1873C5112AB3E331825BFE63C403E62C3373E1A0C7CBE7196B2BD93410E3ED673753E40F2E7BDE63E133E01805BBC",
      torch_tensor_16_torch.float32_3: "0x04000000D42EA63F1A3E8E3F2F69BD3F24675E3FD73D973FE41B923F4A0F393F0596013F14CCA33F822E2B3F1351553F399A653F0306073FFDC2A83FB75F5F3F58423C3F",
      torch_tensor_16_torch.float32_2: "0x040000009CB51A3F4BBBAB3F9F50003F0369803F82BA843F1A070C3FB911523FEE64A43F13AE3A3F2A1CB93FAB584E3F0D43653F743C5E3F30B3A13F0ECC123F0B1A5F3F",
      torch_tensor_16_24_torch.float32: "0x040000004B7DAB3E1178ABBDFD724EBEEC125CBE81B8DBBBECDB43BEBFB49F3D2E422CBEAB8E6CBEA5A187BB11A8133D9A61AA3E5ADDCFBDBCD5003ED7980D3EAE4CCCBD00DEE1BC98CA7B3D893436BEBFDF8C3E0A648F3D482402BED3FAB0BED7AE1C3DFFFB8E3E9AA5B1BE578312BE603F8ABD0E8FD43EC7D9013EE213863E9EEBE8BD58BB38BEAE3EE1BE58B32DBE583B01BDEAC3C6BD2EC7DD3E3BFAD63D5468453E488F4DBDEA9A853EDDE9AA3D5EE6ABBE8EFD393E99B9D9BB89C9B3BE4C5870BE6B51AFBE715B9C3D87D44ABE200CEE3D615A9FBD38A8223E6CF0543E348225BEA71B96BDDDEEB23D092A99BEC3380DBF5F1F3C3E3B6140BE64191E3E56424C3DBF2ED1BEA6486D3E075FF1BCBC17033DAB124A3E15BF95BDA481E7BD3D22943E86BBA2BE3D79A23ECF9F45BE0D039B3EFAAE23BC7AE1AE3EBD6EC23E91521FBECAE89FBDF0431FBEDE17903DAF4A193DBFE7F13D3A4C1FBE5A91BD3E07B57BBD09B614BE98E45DBEFD12CEBD3D94A1BD676F6A3EECE2E2BDAABD3D3C74B814BE350B14BE8794A3BD461A963EDD9DBB3EC86607BE5C8E343E90B23EBDFF34623EE1159DBE377E7F3E3E4D743E326FD53E47D577BC8623F6BDE7F29FBDA2EC033D1E4584BE459952BEA82C01BD437302BE2B36133E678A4BBD72AB7D3D32BE1C3EBD580DBE354674BEAC88A23B5EA984BE4859B43E77E3D93DF38FA33CBCC416BB6C51A03CAD046D3ED4F0F63E0FEB2D3EE2E2793DA734FBBDEB1D633D9BEE50BE3FED2E3E152E683D42AF653E3E05A13D874994BE2C26B2BD13947BBEEF16023E0621ACBC4B26B9BEFDC8CEBD8676A03C3884B1BE889087BD572A00BE04C6153E1D383BBE54B31F3D19843BBB8014163EF6E4B0BEA36EF8BD2C163DBE46A8533EF766A33DABFD1F3E279C53BD410F55BEE04DABBDF237DCBD3D804E3D60365B3EFBFE80BC6316B5BDEFFC753EE0E5353D110D9EB956624ABEA18CC1BE2E3509BD16FDC5BEED081DBE24E5723D5D052E3D255197BC149FB73E28EEA13BFDB192BE7AF88FBE985FE9BDB03BA63EF8151FBE2183A03E25DA2BBD6054F6BE89CB163D25FA753D578484BC304781BDB8D91ABCBBD3153DD21EE7BDB3801B3DC6B8B63D5E647ABE653B143DD53B41BD689E5DBB588E9BBE4ED6B0BDE32B26BE99DD2CBE3DE06FBE064AAF3EA33292BEFBDDFC3DA686C03C9EA4A7BED631E3BC662763BECD5B5ABD078C773E49494BBEEA7F7C3E93BB203D642F87BD06700C3E4420353E1E2A183E92CC693E9285A2BE752B9CBED0E588BC9A7008BE08FCB93D0466BC3CDDC02C3D01BBD83E0CF7B5BD7E27D8BE6BF70B3EDDAFE53DEC0F3A3E29A80BBEB8865F3E6D0F943EF5BF883E763C71BD09B4AF3DB4F6B7BEAA5256BC13EEFDBDB51C71BE4ED2A8BA504E3C3EB177A1BE4A0250BE9C9EB13EFF5D873DB9A68A3D45F318BDD85F053EBFB889BD9879D23D2290413EC39C943E6F0CB23E66E05ABEE539E43D1091873D8AE94D3DC62E17BD72BCB0BE2518843D9678303E31C8FEBD7BA5C53D68B0573D59970ABE1B87873EA10EDCBC86A973BDEAFB8C3D1D915B3E2EF3DA3DDDCAD13EBECBC7BD25CDFD3D910B643EEF0B01BEB686913E99285FBD359FFF3D307982BE0931293EC922C63E134E053C1DE4673BF915B5BB7E0DEABE3C6767BDF35C803D84B7823CBEB79ABC2F3E943E8BC1A73EDBD382BED0421FBE66DA3F3D4F0C9CBD6753943D5BF02CBE305C963D86DD51BE19EE703D7F5FAF3D2C44FFBDD7ED7ABED136B83E4805693DB988D03D28DF65BEBE33123E5B68DA3C79DAA93D3C423DBE723254BE7F26B53AA37C8CBD4FCD5B3E96754C3E4756DEBDBAC3133E4F5D553EB23B823EE38EB03D7A9F1BBE4F14333EDF12ACBB781EA4BEBB7BFB3D675F8DBE8432B5BCB7F7AD3C76C0F2BC8860B43E758806BEBCCF3EBEB4935D3E14CD9BBED856733E5F23003D1331243EE53D293DC64A2BBE49D2A53DE96392BE28E68ABD2B828DBCC0EE13BEF2D5E23BC281C4BE5B1D043D9411D53D0A5C83BE894515BE12D6BABE2F07F43DC44E9BBDF1C73FBEA5B12CBE671180BC360ED43D1907883D1C5481BE9C270F3E11D521BEDDA5C2BE27A1773EB5C8DD3D3A4E463EE32349BE612C863E9E7D29BD2DA484BD3324823E415A93BEC456083F",
      torch_tensor_24_16_torch.float32: "0x040000006BFE36BE00236F3DAFC04E3E6210CD3E8334CB3EC6E71DBEE7B2CCBC9D75943E6A69FE3DA6A476BED56A2A3EE028033FE5BE863E44B5B13E4D0CA63EA59F603D4043EDBE01D2E13ECAC03D3ED4A697BD2E4F82BDA8D8E4BE76BDA7BE2ED5113EB5F8673E4D9186BE8C83F3BCEEE67F3DFD1E803E2ECAD13E26BCAA3D85897FBD831A783D3B54433D589DC0BD72C3773DB54BEB3EFCFEC63D7D921E3D1497FA3C33F7F13D55C5CEBD240F893E88B7163D2D19263FC7495D3E2B549DBE5FDCADBD178A71BEF171DD3EB16EECBE41F85FBEDE3DB7BDDC67773EAE7F133F4775C03E03D25A3E8F6860BDB321343EA2D895BE078A923E48A689BE9B5691BEBF3D37BE6B08313EA7E1443D3574C3BD6E58093EC53627BEB54C613D53D3DB3D896B793EBD80F13C32ACEABD804281BBDC0BACBEA47E2A3F41883D3E3E6F593EC8E8963C34305F3B61A2F03E7C9704BEE517F8BD3F978C3EAB27623E8C9B3EBEEE1BEDBD44275DBD52702CBE9FBC2EBE58B8D73E323DC4BE44785FBD5F66B83B2FEAE6BD999381BEBF11693EBA0E90BEF6E0143F54538E3E730633BEBD3E2B3D778E36BEC1210FBE005AEC3D711F123E651F97BDD483B13E407A863EF81E6D3EF7B48E3DC53C86BEF0E830BE2B8203BE7A769A3E10709CBE24E7E93D4536273E260B453E2170B93D8B5FE8BDA97684BDA51F0E3F041F27BE2404AEBD5BC445BEE97F8F3E0ED050BE3D976CBDB009FE3DD4FB6DBE7E614E3EA94F983DAAE7C03D5F77FDBB5D7A3FBBB286693EC00AAFBED2319DBD22AA5CBB1F09523E7054A23E0E0D883E8E0871BE985371BEDFB62EBE53D816BF3CCE893E6F7A5C3CEEE094BE8ECCBEBDF08F49BF2E7D42BDEDF2003ED24A07BE68E68D3E8E90C03E3AC4CF3EBCDC07BE738052BD3949F93CC5A472BE3CF8213EE44DCF3E6578CBBE59EB1DBEC02B4ABE30FA523E951E0ABEAE8DA33EF5FD9BBDA067C9BDC646DBBE5FB64BBE38C6893E2BD0DC3EE3023F3D2266823E50D4EA3EB514923E4CBAF53D23352CBEE56B313D0E3FAFBDA8AA873DD2F357BED57E843E3BF4003F7FB118BE1798F8BD3004493EA3BF513E5A6924BC5FB924BEBA00A93EB4E6033E4E9EB03E4E72173D6FBB423ED2F8093E644FF53CC96895BE89D18D3CFCDCD73D42117A3EDD6168BED5EEEDBE7BE2A93D0239913E4A5DA53EF180483E98D636BEF38CEABDA25500BE09C3743D4B8BAF3EC3509B3E9A42F5BD30D2B6BE8900B5BE8550B8BC2A6C00BEB5B4E83EF1DFBABE6D02CA3DA5A3863ED45F453E4C26EA3B76AA21BE155A8C3D294471BEE7FD3F3E52E6AF3EF643ABBDC7D41CBE1C6396BE0F4A6ABE3C92153E010EF0BE1882033F6C03C6BED652053E6CF8573DA967943B1CAE96BD7B29DFBE25BB683E90B007BDDF32C93D6B073ABE30DE95BEF52B903DF312D73A1F1FA13DF3947E3DEF6899BE3D0531BC4D8B843ECC92D53EAA00DD3D46BAECBE2710283EC8D2983D3D49343D2AE308BDFDC43ABE06CB873E6BC356BE70F3D5BE2C1C293EA1D3C3BE40306D3EDBF88FBD4336873EF33411BE37FE26BA125DC5BDBF000BBF9FBA5EBE7A2EB13EBBDEABBEC5A413BEA6CDE6BDE1939C3A48692F3D65DBCDBD2CBCB0BE3ECB883D9F594A3D848E68BD0002223EAEEDAF3ED87BFA3BBFCFA43E48ABFC3EEA20AB3D186D21BDE3B8AA3E03FDD1BD4E123D3E43E9CFBE6C041CBE329892BE1B3287BE426EDA3EB6478A3E1A07B9BDB245573EF8BF513FEC095E3E762FDE3D458892BD07F3A63E0335B03C9BAEAABED22AFDBCC21986BD147513BD3BBD4D3B50D8F6BE06BC4CBEA1F592BEB4F5983ED1B77D3E4BCA8DBD4C86B83EE78E1EBF543EAABE8260093ECF9D39BE1AB62CBFCF1E103EC419C03E097807BEAD1323BE3C7AC53EC1064F3E976EF1BDEA0A113FCD09C33C5BFC713DE61658BE6B49D4BD343B67BED5AE963DB86311BE3954DDBE15E7593D07EC643E4B6808BE6B73103D55B8AD3EC3B89B3D757805BD1D2EAEBE72C6303D611862BD4471F2BCAACEE43E2CB5DABD92C2AE3D4E90A43D9109FBBEF71034BE33E3C23CA1C7AFBD5DC9A73EF3CC53BDA95E02BF01FF0C3D151A82BEBEF4BFBEF066F23EA62860BEF05D18BEE653293EC17EEB3CF266B1BE2B255B3BCE5FF1BE8AC055BEF4C9BBBE582D01BD",
      torch_tensor_16_torch.float32_1: "0x04000000799FAE3FFE589A3FD7FC073F5A279E3F5625743F9C535D3F7F8E473F8C8C033F8AFC673F14D8863F9370563FCB02493FEB22703F70D9873FF135593F95F84C3F",
      torch_tensor_16_18_torch.float32: "0x04000000C25EE73D20052ABFF5E083BA21897BBEF5B652BE471EB6BE9D8F57BDE2BAF73CBE3E57BE4BCF0C3E5F345E3CF8D2E6B817B00ABEFEC3BC3D03311A3FAC311DBEB22818BED806023EEB5BA13DFF29A83E1CDB1ABED0F3303D6FEF0BBC5FF7F13EF2E0AC3EC39FAD3E7A6B843E72C985BCDD95133E39C50D3EA3FC0E3E27C121BEF6CE603CACBAA63B549073BD1946C03E43D9E13E9231C5BD45C281BECAA5783B39808ABE59D4D13EC8E9C93EBAF6DC3CFAA6193EB902C1BC2591A5BE1173F4BEC20C24BCA4AFE63D52347CBE2F7A5C3EC918173F04069DBE29AB933E1C72363E0A8F93BE9FDF04BE0C86E6BD4541573EAE06D1BDADB43A3E96FECF3DA9073A3EDCAE91BB521C243E3FD023BE3FA7893D8BDB77BD82FA773E4BA1673E4682C63D2439ABBD95F6A0BE85F0EF3EC0D0F23D10953D3E9DBC14BEE22503BFBDED44BE459AAEBD8EEA673E926877BE6DA88F3E6ACBAFBD898944BE60C7A13E7C128E3E33618E3E4541A03EBF3F7F3C4FC0AB3E52EAFFBC1DAD38BF8D140BBEACC31F3E9A9F1F3E3D65B43E47A60E3FD0EEA83E283E8CBCEBE214BE59CA383D3371D43E36A4873D6EB8473E181C85BEC39A343E28C2273E72871B3E117516BE6F1133BD3BB16C3D6440903D95579CBED55A273EC56E6DBECBFF46BEDEC8CF3D2D3FA03E3C0B173E4A7CCBBD4117ECBD1ED797BED5B0B23E2727BB3EF45BE43DADBD843D42EF7D3ED641A53E5C48AF3E66CBBDBD5599C3BED33860BBE50BA6BEBB5792BD278EB73EC85E9D3EE89EA63ED1FE94BB4A29A7BD8C9152BC1DC92C3E2EFD0BBFF98016BEC05118BE8A0484BED86481BE880A4FBEA74BB13D21CFC9B7419A613EA33CF43D311F2FBC91DB91BDE50E0B3F791CA7BEB16677BC682B85BE35EC323E3330673EEA8223BEEEA971BE56CFA13E8CCA8DBEF94A513D3D4D263E36539A3ECACEE13DEE8C063E2778E5BDB9FE883EA43C6C3EF37696BEF693933E59060ABE28DA31BE6E8BD93DD96937BF27A1DC3CA205E43E35846DBE170F243E14FE8FBDD2EEA7BE0EFA58BDB806293FAE8F5BBE0266E2BD6841943E6DAF66BC25730B3E6F0CB0BD2930E63E9E2CB13DC2D7963EF558FFBDB1BB4E3E4032D33CB272D5BD2360883E9D801ABE3F1B1D3EC0BA9BBEC86177BE90A687BE23F1063EBC8E613E77C5863D4A449EBEE8B417BE5F7B673D066EF0BD3F9FD7BE8D6D92BEE3CAA6BE73F71EBDCC76CD3E167F3EBE7809DD3EB3B726BE7FF6B2BEA9E10FBE4EE4273DFBAC3F3EE698593D8CA30F3E5CF40A3E98D43ABE8229F8BC03E789BD7A93F43DC636AEBE2D9A4F3E68FBB8BDF1653A3EFF83A73E00D3A63DA43337BE61D9E2BCA0A4B23EC08B4ABE7A6E053E1AA7D4BDAECBA33E5A2DB6BD566124BD5F34193EEC349FBD7CF45ABE344EAB3E4AD6A03C07F2163D6162DCBDBD191BBE419163BD78410E3EA99B5D3C53E483BD1863F8BE1AFC093E5EFEED3EF34720BE8C37CD3E092DABBEFCB2B83D13A46ABEB549B1BE5E5A123E34E7C5BBA6C19BBE2BAA213EC06B363D9F2C7DBD7175A03D8F720ABEE4EF8B3EDEB4A23D946F7C3EFE1B1ABF4E6B313EE9DB97BE5B86373D2A4FDB3B75A8E7BD06BAAF3D1F1EA43D4BA9973E",
      torch_tensor_32_3_torch.float32: "0x0400000037C7F2BE120072BF432722BFB2B56ABE9DE24ABE80476A3E447C863E4CD58D3FDE4AF0BE6DA3C2BD3BD68D3ED2CDBCBFE662863F872CD7BEF67A88BE946E69BC39A86B3D2F914D3F492A8C3ED24150BD09AF64BE845128BEB70A2EBFC98E8FBFE649743FF825A43DDBBEA7BEE485153FE808AE3ED17EF2BE2C5033BFA211B1BEB991BCBFF5E35BBE78432F3E2ED8BABEF744C4BE9B043D3FFA57333FCDAB43BF68C99C3FDBFC06BE2F14EE3E18ED08BF7BDBDE3E0B5EC73F4EA309BE0DF480BEE2EA0A3F465C1F3EF3F9AEBD72D07CBE4D04EB3DD8E3C73E603B0E3FC89818BFA82C2C3F7E6004BFF50737BF8B34CABDAB5A3CBF8EE9F53ED4C961BE0E771A3F0974423E3E432B3F4600223F6F22B53D76ECECBEAF8E813C59AF6E3E3608003EC383B33EB2E2123E68AD95BE3FF6493F3678D13E8FC750BFE722423FEC0F193FE01D933E7ECB0F3F19ABC73FD461143DEF480DBF37826BBEA10CA4BF29A509BBF5BB2EBFBCF8D03E79D723BE4F393F3DCE91BB3E5E3F703EBFFC053E44A0E4BE",
      torch_tensor_18_16_torch.float32_2: "0x040000009E14943E2C81FD3D2EEB4F3E26F8583EB115BDBE44FF9E3D049127BE6D42113E2D2CEE3D8CBDF6BB063600BFE60D40BD0D2C96BE0BF47E3C9D5254BD4B089F3EDFF8DD3E174594BD74FE7D3E7115033E712138BE72979C3D1103D6BDF85B73BE70F6343EDC02B43D8EF2623D7FD4F9BCC6981F3CF617ADBE2ADF003E4D3FF03EB5C8C0BE3F07BB3E4B4D9E3EA6B1B1BD02C46F3EECF033BE07CF8D3EFB39C6BEDA375ABE5662543DA67311BD24DE02BDE43C2C3E90BA9E3D2425F9BE6575FBBD65F0FDBC17873C3EC41400BF529D503E6CAD373DD6FF9CBD24C1A6BEF4D6B93E215D2BBE330491BD6C251ABF655117BEBD7DA43E8C3DAF3CED771C3DE085A23ED04B223EF28E833C1808793EDE3EB13DE7A84DBDC073E03DC5EA893EE2F8D4BDB80D31BE90A718BE14775E3E976E183EFBBA9FBE80ABFA3D6814DFBEC6B3DFBEC6C3FCBD271F863E0CD19BBD7444C23C7ACDB0BD1B7EC6BCC38261BE5B305CBE0ABB3CBD2487813E5084CDBEF82AEABE5260F3BC1E6F773E79F428BEE033FE3CC3CFDBBDD329BF3E2EA9243DA938B33E2BD90B3E227B103FFDC10FBF869BB23E615DAD3DF28715BFA17631BD46C4B63EA8DB453EEA7C68BEDC38C23EA1D5203D1C60253EEF64E7BC5CCEF93C8A2A3DBEC3836F3C75980F3EE6C04F3EFF64AD3E6BE304BD1E41733ED7E16ABD50D9ED3DBB98BCBE902C6ABD1217213EF2E4A1BD125CF13DAFF084BD02FEC4B9DEBD5CBE017338BE9B231F3E3968BB3C73245D3E8850FC3D13D95C3DD96454BE35FCD9BD92FE893E0DF8213EDA8CAFB9BF2D8B3E71555F3E4BF9E63E05CD163ED7A9133E5062AE3EEB32C03DED5F5B3E36FFAFBDFF8F643E093D01BE77DC4B3E817C16BE877C293FDB5BCFBC3476F13DD245BC3D66B84EBD41619CBC880E86BEAE3A513E59908B3E43A163BE6A2E213CCA89953E1A9608BF3336AA3D575A02BED9A9A43EB60097BEF27820BE756F383EB99F0BBC2F11BCBEE852FF3DC7520DBD735320BEF24BCDBE83C3083DB91FED3E979CD03EE0565E3E4E832ABC4C77BB3E9778EC3CD71EE0BE431107BED18BD1BEB533B23D5851133E41069D3E44A8643ECD9EA2BE64977C3E08C59C3D5A8B683E4D852E3CA5DD9F3E15C3C3BE4B00E4BC5005163E0CD724BEA674893EFAE020BE77178ABDD96A05BD7869903E7AB01BBE200676BD1834393E8EC65DBDF487E93E3F45A63D3B5CB93E1EB7B7BC2A1669BEE563CEBE311342BE751B173E13021EBD906E0A3E9DF88BBECE09DDBD3BE1C6BD81B47BBE4F9897BECD80DA3EDB1BF43D37CA87BE9122113E8DC3ACBD5413853D0FE250BEDC693DBBE0F63C3EEDC3373D7E96873E120DA3BCD98A76BE6041BD3D5CC7F63EEF5097BE8114A43EA9AFA2BA6D70513E120087B9C75D5E3D54D5D1BE120C19BEAD75F83DB4CCDFBD773BDEBE978236BE3984ADBEA42333BE8F798F3ECA82A43E8663973E363FEFBE8D284F3D89BBBF3E3505C23D344C583E9461E03E38621FBE4A2B683C159202BF99D261BE8A1EFA3C260940BF720D03BE8DB1CBBE155913BEDE4A1CBEB4BE88BD8CCC88BE88E858BE73DA143E2F3A4CBD6D8EE2BDB3CABEBEF75484BE4A1BB4BE17479B3E9178DEBE",
      torch_tensor_18_16_torch.float32_1: "0x0400000033C2EB3E9F027F3EA94866BD0D44C7BC7066E3BE203508BE140C3B3E89983B3E06FEB5BE6AEF74BE9DF69ABD091010BE4B6A2F3C357496BC1FEF9CBE6B66A93E325A933D546B15BC45C7D0BDFC9B5E3EFA43AABE39C32BBEE083D4BDFC2B1CBEDEED34BEE168A93E7181BB3DFC80C33EEC35B6BE38D10B3D9C811DBE5389923D20104C3ED182783D0916CB3EAAAF8F3D3CE5DEBCB86290BE86C58EBC193E96BDB367AC3E3359823E234CC43E962A65BEFD9F0ABF4D216A3DC469A2BE6F6945BE497AA13E4C99E2BE3F08213FE7FE21BEA4C3403EC8FCD13CAC2A65BE45890F3E0D0BF2BE43E1CABE9C43883E14C90BBE21A80B3F940325BC19AF9C3E74B2BE3D10EC4ABE3714133F5FFDACBE9887E23DC050033FB3A2023EA81D413EF5EA3BBE7ACB23BC4F9F7EBEDC1A913D2C2BAC3E9B21543CF7E6453ED5E5E23E9B5FBABEE50DC23EC03A0F3E3791B8BCB1F2B83D61F99CBDC3F5A03E0529A93EEFC4A03EE2DECEBDA648483E85B59F3EE598153F7ECA8D3EA5E19A3E0DE0323E6C2712BFBFAE99BE18521FBE0BB135BE92A74FBE5A6416BD872C9BBE58E3B43DC445AF3E89F4883EC4CFF9BECAF93E3EE578B83EA1183F3C6230283EF88D823E2C7759BD4B4D2C3D1EBDEDBEF3BD4CBE106EF7BEA93F0A3D3E82DE3EDDE5F83D25A818BD9201FC3E0EE2FBBC57BBCA3AED15783D76530DBEA82D7A3E1C99783E1A1F843E9B260F3D4A69CC3D7F55BF3EB40B70BE6E129EBD9A843FBD075FD3BE2592EB3C7C85B4BDA1141ABE55CD943EAE6485BE8E3A0B3E56B9843D39B363BE208B083C58B9DC3DD1F312BE2ADE763E0454D53D65E68F3ECABF8C3EDE11453EB017D6BE3A65AA3DB407B13E328BF9BCE5D1893D7C8381BD5860EA3DC765A9BEE6F81EBED624EC3D04B342BC0FE395BE512784BEBEA7CABE38EFB0BEA393FEBDE7F769BC6F4C353E6998793E1AD16DBE4C80F03DC0752FBD5225113FF4E1143DAE9E7EBE0F77A7BE230ACCBD4E292F3ED44B8BBD90C81B3ECAC0A7BD7BE39ABD5974CE3D8C4ED73D43E7C7BE6DF356BB6F41B33EE781743C3172A53E1B4C5BBE6C4242BED8FCF0BE042770BE449C1A3E2A620CBE4A451CBEF80D11BE97662CBE81D1493E064A833D22E303BE718A92BE84E70C3FB8229A3D5552AB3E2D50A83DE1F839BE3D194E3F8DB7203E6BDEC13CA725D23EA9A60EBE1C435ABD391BA7BEBEA135BD4FD8B73B39BF9D3E3118673EB661BDBCBFABB5BD21B11A3EC278A6BE19F473BE5E95933E56B6AEBDA4C9213E4F66B83E22961A3F54E5ECBD3A4C863E5AEB003E750A243E3E139F3EBE2B323E541604BFF982ACBC87BCD83DDB7A8E3EC6BD04BF17FB7DBE489064BE8368133E9ADB1D3D72A8CD3E31F0C4BCEBE6313D2B6A633EF2CA30BE7464553E902602BE82505CBE8ABE963E5107C1BE616E7ABEB2324C3EEA8D313D44BA673EE5721B3ECB758EBEB3A03F3EF1CE41BD4A0F93BDDF9B8E3E4FC095BE1117873EBC0E64BE97FF283EA8C699BED4C7A03D5291DEBD22DC87BED128C4BE9D58553D745D21BD7643BDBD0D6A97BE78F0C6BDD2B9B83EC3BB57BEC838343E44BCA6BCFDE176BE47DE1F3D7BA22D3E41A78F3EEEB51CBE70A27B3D",
      torch_tensor_18_16_torch.float32: "0x04000000982D223F1F13923E341A59BC1A7CDA3D0373A23CE6278EBE8CC7B53DB91140BEA0B9983E28A7953ED67582BD09AC05BEF073FA3E8A86B3BDFF1DA43EE20DC93E1A62CEBE9568063E00AA98BE10539A3ED7E0ABBD69C39D3DB566F3BD1E32D53C3F0FB8BE0395133EE9BB20BB4EB580BE4A5B39BE12B498BE9E9D5DBEEEB7EEBEBE94693E6A1063BDA33AB1BD66F4473E6630D0BD150130BE5257B63D76D6C03D2FF8F6BE9EAA81BEEC93B0BE8074843E42A817BFFE4E293D1883B13D21CDB43E1CFDCABE1CFC953DAC04BF3D6268D83EF811FABD152FD2BE85535A3E7CC290BC8DCDC4BD9E150CBEC119643EEFE58C3E8CC7B03E9C780D3E3DEEC4BD02D08ABCBB18433D90208DBE02313C3EDFB5413FF26A9FBEC47BE53DC23283BEDA7986BE44DAE93EA03190BDDD65213CE208C73EF5330C3EE7880ABAFF9DB63E643886BEAC72853C159DB43EF852B8BCABD8C6BE35C92EBF5B5E7CBD0F79333E74BF013EB633793D36DE913E69BE713E72FBF7BCAE6E253E750793BE3C488B3E9AA76BBD008829BDCD48513ED1F7E6BDC8517F3E3904BBBDA8DC3FBE78923DBD6E6C98BD279F6F3DCDD9AA3E1076613ED05E3ABE66AE70BD0C4A82BE1769EABD955286BD5C8B733D8E6C76BE10F84DBE30C3CB3EDFBA05BD968E75BD8E2BB43CEFA596BC82FCC63E75CAE1BE44207BBE1B215B3E0EFBCC3E292E84BEADD1563ECB8D553F5FD6DBBE601E113EDCCB7CBC9D6FE0BDBB91AEBE370D18BEE87B4BBE02A030BE5D9FFEBD3E63B73C17F2343E7CB4D8BEA020943EA6EFAF3E0A4D0E3DB233AABEB00566BEBF25EEBD06E85CBDAD1F58BE45DA0DBDAB63433EB51ABC3C24B9BEBE7B3C8A3E10612EBE1780E93CEE1D9DBD43EFA3BD9B89E33C8C8F01BFA2C01C3EB318EE3EB60D3ABE9F544F3DC15735BE934C84BDCDD711BE0F285CBEE6F637BE6755A8BE5BA7043D090B15BE0A8C823D909EA33EE789D53E06F1CD3EB9381EBC39A3223E518D12BF0594A43D74C78F3EEE386EBE2066043E85CF69BEB6F3D73DC793C13C6EEB703D71A693BD1E639DBE7C60033DEF0001BEDF184ABEEF746BBEBF8DEA3E11F283BE2592A9BDFE80B23D51EE9B3ED7C9C8BD9571933E8917343E518B34BCD43FB03E2132DEBECBB22BBDD9552D3EDE76743E3425533EEF4097BD49B7563CDD089C3E2A7BCEBDDC0627BCBE2BBCBD4A1DB03C27EE043E9A236D3D7B7F2A3EE005CFBE3724653EFCCC553D26A41CBEFD17873E9AC1153F1540A3BC37E6463E73332B3EB5E1ABBD99C8EE3CFF7B5D3E6AE58B3E28E9A33E87B3F43E0FCB0ABE0C82413EDD970D3D8208A9BE356705BE9945A9BED5501ABDE0736A3DBFB2EE3D595E733E79A4B93E947C12BF1578B23C5F9E2E3E77159C3D020A16BE739B3E3E72C3F53DC22BC0BE02CB893DF43506BD61CA3A3EBF8329BE499BB03C66DBF6BE4E3CAF3E90BE81BE517D663E0A984C3D35F1273EBDF52B3E5B6B943E9C101C3ED3FD59BE5846E1BD2F9EC23E1ACD61BE69EA913EE89A8EBE7C2C8FBD1EDF12BE426C5E3E8B3663BEC8C24DBE288636BCD8ED00BF79EF65BD039BA8BE9BA2293EFACA843EFC0AA9BEF390993E27ADDDBD7D0AA5BE6663243E4DB32ABE",
      torch_tensor_16_torch.float32: "0x04000000F1A31A3FE6CC913FAE04A33F4851A03F6E224B3FF6B8823F9C41073F91A4143FA496243F08EE9B3FBEB4B43FF5A6483FD90EAD3F848B5E3F6B34793FCC1C0D3F",
      torch_tensor_41_16_torch.float32: "0x04000000E380843E48AE813C0DC7D03D78BB74BE6783C4BE65022DBE0C3AC8BE706BE93E3414323EBE06773DD909A13E0AEC063ECA0F993B67620EBDB88F84BE50B5B53D13F347BE66E78BBEF8EC9EBC6E597E3E2E6ABC3C82433CBE5DA73B3D72DAEE3EA3F3443E651742BE8D9B70BE31C0B0BE9FA44C3E47C248BE681BD1BE43386DBED306CC3E53C7F53C20F2C73E6857AABE4549FF3D88464B3E3C6A17BD640EA2BE4094B9BCE376EF3D728DFC3EB62FAEBEE74C81BE1A67DFBE2C94B1BE0393E03CD14A93BD7A0FABBCD4A94D3ECB0641BD13C233BD113784BED8C2393E78ECCBBE41B9273D0861503ECBA7A73D9C0E0B3DDB28043E33116C3E40A7AA3E618D9B3E21CC4EBEF461493E3E51C63D26F79CBEB8A2E2BE06313D3EE2135A3E144C58BD4B94F9BEC5917B3EFC9EF53DDCFCDC3D4972D5BDD25E8D3ED69E54BE0B20273EF2F17A3E8C4904BC4F4C8CBEA783B9BE4DFE553EE63D953E2E72883E180A623E47996ABD32B077BEF2B918BE837FC4BEDBEBF1BC7DC9F23CD9599BBD8E513F3E9E05DC3D4AEE11BE35522FBEB75B043D284DD03DC64F49BDFF47553E9F2181BEA8D09D3ED9C2153E5BFD01BF258C113EFF9BCD3E41DE07BEF178EBBD326B293E8C35B33D369865BC07CF563E47F50D3E1C6252BC603CA5BE2C62B2BD5611D7BEE04F9EBDC801863D1CAB223ED0A24B3E4E39CF3A93B4B7BD917413BFF71000BE14D2663E0FBA66BE2505393EA2053CBE1C7760BDBE8025BE269483BEF80B0E3EEE92F0BC3976BEBD993FA3BE5723BCBD367F64BEEF9EE7BE6265F83E352B9EBE91B8BF3D19628E3EFB380ABE463A8EBE611C8CBD90D80B3E8BD6E63E9A1AB2BD0DD2F33CD5DB0A3E458A8ABE22B02C3D729F6C3E3CB878BD4D583E3D0BF0CD3CB950C03EF95988BE2DD572BCC983E73B1327D53E6B1D133E9ABFA5BD819EED3E2CBC92BED29EB2BE7A85FB3DA70166BE78E6203FA4C5193E986A033E7EF6773E7B8BAB3EF85EC0BC4A69C4BEFA8440BE90529E3EA8674BBED2F2DBBE32EF013EFDAE94BDB325F73EECC9D03E72BDEBBC7AE7A33D6A5FA93C0AF2CF3DFEB695BE2A8EA23EA870C03EE9706C3C14E499BEAE9FF23D93B9F0BD840AA5BE181CE4BC66A3A4BDB7F09D3EFC511EBEC8D027BE6C1B00BE77262BBEE4F1883EF260993D888C4FBE6AA426BE863F72BE612F80BD862E183ECBC240BDE0FBFBBDA02BAFBD3D83A53E1392143E2D171B3B4C42CDBE1CF72F3E7888923E094E003EF4D95F3E936D88BEE1999D3E4E95F2BEC1BEA0BD36B9DB3D2C9350BE6A679C3ECEBCB3BD879373BC9EAFA03EC264463ECD54683E6B7CD3BE065BF83D73C5723E9F1A53BE48A1C33D66448D3ECF3692BE9AA788BE6D66503E271941BD5C4CB2BD7C5F1C3EF928D8BD8171F83EC6F3133EF4DD7EBE7F515BBB9856823D1274EDBE128A0ABE42FF97BCD23950BD663A3E3E91CC00BEEC238E3E686CBABE021900BE67FC30BD324279BD931919BF4B1A883EB79114BEA59DE8BD0E31263DC01CC33E37508A3DE3516D3D8C7DCEBE26341DBCB85F9A3BF10C63BE20D26A3DCDA7C43E509DE0BE6887BC3B1FB933BE9361813E6D90D73DC04280BDA037073EC01FA9BD96AADCBE9224743DB67DB43D34AA08BF1776B83E0E5C19BDA471653E391175BD0AC8E63D41B6923E90F088BEA0FE903ED509FABCF890C93D530C223ECDAD4EBE38D6363E90F4C13EADEACBBEC634C5BD182259BE57D91BBE507583BE18955C3CC30B0DBE6FF4B8BE6412953E9BC7573EC132043EA748B2BE5BA3373D4E78053E526354BB4098B4BE3D6DB73BF0ACA33D0C1D8CBD2AC4043EEC9F93BEBB91933E8E9C483EEF84AE3EDDA9A13DD82BB9BE4F2E6D3EE496113DF617C5BB0A9E66BE9D374E3E3720C0BED7B5353EA8E138BE811094BEA43C13BC295F3B3E1167AE3D6DB041BE99A6B3BEFFF1E23D9741ED3E20B4113DABF9FDBEC584523D4C2A803E86D6E6BED62509BEF471853EE2BACFBE2D942B3E2725A33D2EDDAE3EA1FEBEBE40330A3ED1CD6E3E46B9BBBD3FC7043D95F9723E914B3DBE8B6C5DBE78A0183D60C1023E997799BEDB6943BD5F0205BF79107F3E81BE7DBE319F80BE6D64813E35E5A23E77C2ADBEA6620DBEEDE43B3E242605BEC978CDBDCFB4583D5DFD1FBE21F94ABEBCDE193D46FEABBE6CE271BECF3EA33DA3E6C4BEF09349BD752111BEC1D758BED5A7453E42F6C7BD96A1AEBE2057A7BE9836EABEA6F0813E252F36BECDEB873E69E3CABD8310FE3E302B9DBE5B688EBEDF2C0EBE8D8EF4BEC6B1BABD8EC1C0BD5A0B613E10399EBD210D5BBE5BDD20BE381115BE75C24A3DB8A4D73C185400BE5A45F6BC1A984D3E2073EEBDBF00CCBDD04BC5BDDC9D17BEFCA14ABEC22FBB3C2C2F243EC871433CB64FBEBE73E7843E6170E7BCEEE07BBDD79CD73DDBFEDEBD81D716BD8C2EAA3EDAB3E23CF50D2A3E964585BE0A9C10BEDCDF75BDB74B783EFDEA03BE05235FBD47609BBE08EBC93D0C67FE3D432CBDBE2EEB313FDDB99D3E0D604FBE0C6CA3BE9937D23D6C5A4C3D64A250BEE461E53A85CA1F3DD8CCCB3DE079013F34F7E83EAC7EA4BEB410B2BE24CA903EB12670BE9ACE213E968297BCD63E19BEE56A89BD336F29BFC168F4BED7540E3EE3749CBD58FA18BF08E6133E6F33A13C256716BF057F6B3E6D608EBEFA35843D54F2D9BB2DF6043E72937FBE2E141CBD725E5A3ED7E34FBEBB748E3C735D9CBE78A33EBE9CAD763B77F882BE86C7413D6409CEBE9CEA743BE30F763E4718A23C85008E3EAFC98A3E77F7A23E43738EBEC90888BD048394BEBD2440BEBB2AC23D59A53F3DA839A8BDDED9813D4D1F8E3E7EE8D6BDCF2A0C3D6AE8C9BD355324BD35C0FABC209209BDDC9DFA3DEC4E043FB340F63DE74FE13E8B2189BCA0CBB53DE6BAD03CF5E47B3EF2A5B93ED813A9BE89079B3E4CC6B7BE756FF6BD5539033E01D1C1BE7FE5023FF4348DBDD566FFBE4461853EB04D7A3EF2244CBD430D4F3E28C4163E3275FBBCE33139BE9977263F7E98BCBD7FF737BF062FCC3D255F823EB1D19ABED79FBD3E78DAABBEDF0DF93CD90C24BC15BFC3BC53F77ABDF8720EBE838B8ABE8A7B423FFB7320BE117A68BD7027383DCE7120BE74EDA33B7DCD153FF71A6EBEBBE699BD2E364F3E16593F3DB850B1BC81F6ECBDEFA815BCF3F723BF9D03493E1ED84E3D51F3D5BE7488423E84A9E23ED48959BE3D3F43BE7AF623BE7D2D233DEB4C5CBDE451B13E8943F83EA4EF0DBE20E86EBC8D3870BE5BFEF7BDC0D712BD87EC4EBEA3EB123D6C385FBFC35F78BD58BE70BD0AC7A1BE94D2A43D31C75BBEBC000B3E10BC8A3C7CD36D3E03B3D93D8D50CABDCA2652BEC191353D6D43EE3D4CD2C0BEFBA1923D21DF0A3C4A11893E6BEF893D0897D33B821263BEF29306BEF6AD8DBE93DF833E41B4B3BE01CB6FBE1E3C813DD3694A3E50A58FBDF4DBA1BC9D59D93B5443873DE8EAA9BE3F8D553E39B597BE9E218EBED813563C442C903E428D58BEDE8D7ABDB919B13E605C52BDC2A2FEBEC6CCE93D686B1DBE0807B5BD19941B3EDF49413F705D4DBD80C5C4BC3E0167BD7EEA803C25B3A6BE884A02BDF5F30ABF46CFD03D81463D3EB2B143BEDC7C9A3ED7FD213F1CC911BE784884BE4190E73D2C7AF8BE18497ABEA844983EBEF4763EA50E21BD9AD3D2BD1E8823BF88DCC9BD923E6DBE"
    }
  }
#-}
