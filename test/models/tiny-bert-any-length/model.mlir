#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map12 = affine_map<(d0, d1) -> (d1)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x?xi64>, %arg1: tensor<1x?xi64>) -> tensor<1x?x32xf32> {
    %true = arith.constant true
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c48 = arith.constant 48 : index
    %c50 = arith.constant 50 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c16_i64 = arith.constant 16 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_6 = arith.constant dense<true> : tensor<i1>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_torch.float32_19> : tensor<32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_torch.float32_18> : tensor<32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32_17> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_56_torch.float32_1> : tensor<32x56xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_56_torch.float32_1> : tensor<56xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_56_32_torch.float32_1> : tensor<56x32xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_torch.float32_16> : tensor<32xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_15> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_14> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_7> : tensor<32x32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_torch.float32_13> : tensor<32xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_6> : tensor<32x32xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_32_torch.float32_12> : tensor<32xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_5> : tensor<32x32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_torch.float32_11> : tensor<32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_4> : tensor<32x32xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_32_torch.float32_10> : tensor<32xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_32_torch.float32_9> : tensor<32xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_32_torch.float32_8> : tensor<32xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_32_56_torch.float32> : tensor<32x56xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_56_torch.float32> : tensor<56xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_56_32_torch.float32> : tensor<56x32xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_3> : tensor<32x32xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_2> : tensor<32x32xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_32_32_torch.float32_1> : tensor<32x32xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_32_32_torch.float32> : tensor<32x32xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_41 = arith.constant 9.9999999999999998E-13 : f64
    %cst_42 = arith.constant dense_resource<torch_tensor_48_32_torch.float32> : tensor<48x32xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_2_32_torch.float32> : tensor<2x32xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_50_32_torch.float32> : tensor<50x32xf32>
    %cst_45 = arith.constant 3.200000e+01 : f64
    %cst_46 = arith.constant 3.200000e+01 : f32
    %c32_i64 = arith.constant 32 : i64
    %cst_47 = arith.constant 2.500000e-01 : f32
    %cst_48 = arith.constant 1.41421354 : f32
    %c0_i64 = arith.constant 0 : i64
    %cst_49 = arith.constant dense_resource<torch_tensor_1_48_torch.int64_1> : tensor<1x48xi64>
    %cst_50 = arith.constant dense_resource<torch_tensor_1_48_torch.int64> : tensor<1x48xi64>
    %dim = tensor.dim %arg0, %c1 : tensor<1x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.cmpi slt, %dim, %c0 : index
    %2 = arith.addi %dim, %c48 : index
    %3 = arith.select %1, %2, %dim : index
    %4 = arith.cmpi slt, %3, %c0 : index
    %5 = arith.select %4, %c-1, %3 : index
    %6 = arith.minsi %5, %c48 : index
    %7 = arith.maxsi %6, %c0 : index
    %extracted_slice = tensor.extract_slice %cst_50[0, 0] [1, %7] [1, 1] : tensor<1x48xi64> to tensor<1x?xi64>
    %8 = tensor.empty(%7) : tensor<1x?xi64>
    %9 = linalg.fill ins(%c0_i64 : i64) outs(%8 : tensor<1x?xi64>) -> tensor<1x?xi64>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x?xi64>) outs(%9 : tensor<1x?xi64>) {
    ^bb0(%in: i64, %out: i64):
      %276 = arith.index_cast %in : i64 to index
      %277 = arith.cmpi slt, %276, %c48 : index
      cf.assert %277, "index must be smaller than dim size"
      %278 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %278, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_49[%c0, %276] : tensor<1x48xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x?xi64>
    %11 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %12 = tensor.empty(%dim) : tensor<1x?xi64>
    %13 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%12 : tensor<1x?xi64>) {
    ^bb0(%out: i64):
      %276 = linalg.index 1 : index
      %277 = arith.cmpi eq, %7, %c1 : index
      %278 = arith.select %277, %c0, %276 : index
      %extracted = tensor.extract %10[%c0, %278] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x?xi64>
    %14 = tensor.empty(%dim) : tensor<1x?x32xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?xi64>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %276 = arith.index_cast %in : i64 to index
      %277 = linalg.index 2 : index
      %278 = arith.cmpi slt, %276, %c50 : index
      cf.assert %278, "index must be smaller than dim size"
      %279 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %279, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_44[%276, %277] : tensor<50x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x32xf32>
    %16 = tensor.empty(%dim) : tensor<1x?x32xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x?xi64>) outs(%16 : tensor<1x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %276 = arith.index_cast %in : i64 to index
      %277 = linalg.index 2 : index
      %278 = arith.cmpi slt, %276, %c2 : index
      cf.assert %278, "index must be smaller than dim size"
      %279 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %279, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_43[%276, %277] : tensor<2x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x32xf32>
    cf.assert %true, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %17 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %19 = tensor.empty(%7) : tensor<1x?x32xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x?xi64>) outs(%19 : tensor<1x?x32xf32>) {
    ^bb0(%in: i64, %out: f32):
      %276 = arith.index_cast %in : i64 to index
      %277 = linalg.index 2 : index
      %278 = arith.cmpi slt, %276, %c48 : index
      cf.assert %278, "index must be smaller than dim size"
      %279 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %279, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_42[%276, %277] : tensor<48x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x32xf32>
    %21 = arith.cmpi eq, %dim, %7 : index
    cf.assert %21, "mismatched size for broadcast"
    %22 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %20 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %23 = tensor.empty(%dim) : tensor<1x?x32xf64>
    %24 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<1x?x32xf32>) outs(%23 : tensor<1x?x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %276 = arith.extf %in : f32 to f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %25 = tensor.empty(%dim) : tensor<1x?x1xf64>
    %26 = linalg.fill ins(%cst : f64) outs(%25 : tensor<1x?x1xf64>) -> tensor<1x?x1xf64>
    %27 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%24 : tensor<1x?x32xf64>) outs(%26 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %28 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<1x?x1xf64>) outs(%25 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %29 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %28 : tensor<1x?x32xf64>, tensor<1x?x1xf64>) outs(%23 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.subf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %30 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %29 : tensor<1x?x32xf64>, tensor<1x?x32xf64>) outs(%23 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.mulf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %31 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%30 : tensor<1x?x32xf64>) outs(%26 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %32 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<1x?x1xf64>) outs(%25 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %33 = tensor.empty(%dim) : tensor<1x?x1xf32>
    %34 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<1x?x1xf64>) outs(%33 : tensor<1x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %276 = arith.truncf %in : f64 to f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%33 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %36 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%22 : tensor<1x?x32xf32>) outs(%35 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %37 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<1x?x1xf32>) outs(%33 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_46 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %38 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<1x?x1xf32>) outs(%33 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.truncf %cst_41 : f64 to f32
      %277 = arith.addf %in, %276 : f32
      linalg.yield %277 : f32
    } -> tensor<1x?x1xf32>
    %39 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<1x?x1xf32>) outs(%33 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.rsqrt %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %40 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %37 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %41 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40, %39 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %42 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %cst_40 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %43 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %cst_39 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%14 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %dim_51 = tensor.dim %arg1, %c1 : tensor<1x?xi64>
    %44 = tensor.empty(%dim_51) : tensor<1x?xi1>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x?xi64>) outs(%44 : tensor<1x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %276 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %276 : i1
    } -> tensor<1x?xi1>
    %46 = tensor.empty() : tensor<1xi64>
    %47 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel"]} outs(%46 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %48 = tensor.empty(%dim) : tensor<?xi64>
    %49 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel"]} outs(%48 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %276 = linalg.index 0 : index
      %277 = arith.index_cast %276 : index to i64
      linalg.yield %277 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %47 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_52 = tensor.expand_shape %49 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_53 = tensor.expand_shape %49 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %50 = tensor.empty(%dim) : tensor<1x1x?x1xi1>
    %51 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_52 : tensor<1x1x?x1xi64>) outs(%50 : tensor<1x1x?x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %276 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %276 : i1
    } -> tensor<1x1x?x1xi1>
    %52 = linalg.generic {indexing_maps = [#map7, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %51 : tensor<i1>, tensor<1x1x?x1xi1>) outs(%50 : tensor<1x1x?x1xi1>) {
    ^bb0(%in: i1, %in_118: i1, %out: i1):
      %276 = arith.andi %in, %in_118 : i1
      linalg.yield %276 : i1
    } -> tensor<1x1x?x1xi1>
    %dim_54 = tensor.dim %expanded_53, %c3 : tensor<1x1x1x?xi64>
    %53 = tensor.empty(%dim_54) : tensor<1x1x1x?xi1>
    %54 = linalg.generic {indexing_maps = [#map8, #map9, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_53 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%53 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_118: i64, %out: i1):
      %276 = arith.cmpi slt, %in, %c0_i64 : i64
      %277 = arith.addi %in, %c1_i64 : i64
      %278 = arith.select %276, %277, %in : i64
      %279 = arith.index_cast %278 : i64 to index
      %280 = arith.cmpi slt, %in_118, %c0_i64 : i64
      %281 = arith.index_cast %dim_51 : index to i64
      %282 = arith.addi %in_118, %281 : i64
      %283 = arith.select %280, %282, %in_118 : i64
      %284 = arith.index_cast %283 : i64 to index
      %extracted = tensor.extract %45[%279, %284] : tensor<1x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x?xi1>
    %55 = tensor.empty(%dim, %dim_54) : tensor<1x1x?x?xi1>
    %56 = linalg.generic {indexing_maps = [#map10, #map11, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %54 : tensor<1x1x?x1xi1>, tensor<1x1x1x?xi1>) outs(%55 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_118: i1, %out: i1):
      %276 = arith.andi %in, %in_118 : i1
      linalg.yield %276 : i1
    } -> tensor<1x1x?x?xi1>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %57 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %58 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%57 : tensor<1x1x?x?xi1>) {
    ^bb0(%out: i1):
      %276 = linalg.index 2 : index
      %277 = linalg.index 3 : index
      %278 = arith.cmpi eq, %dim, %c1 : index
      %279 = arith.select %278, %c0, %276 : index
      %280 = arith.cmpi eq, %dim_54, %c1 : index
      %281 = arith.select %280, %c0, %277 : index
      %extracted = tensor.extract %56[%c0, %c0, %279, %281] : tensor<1x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x?x?xi1>
    %59 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xf32>
    %60 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %cst_5, %cst_4 : tensor<1x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%59 : tensor<1x1x?x?xf32>) {
    ^bb0(%in: i1, %in_118: f32, %in_119: f32, %out: f32):
      %276 = arith.select %in, %in_118, %in_119 : f32
      linalg.yield %276 : f32
    } -> tensor<1x1x?x?xf32>
    %collapsed = tensor.collapse_shape %43 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %61 = tensor.empty() : tensor<32x32xf32>
    %transposed = linalg.transpose ins(%cst_38 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %62 = tensor.empty(%dim) : tensor<?x32xf32>
    %63 = linalg.fill ins(%cst_0 : f32) outs(%62 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %64 = linalg.matmul ins(%collapsed, %transposed : tensor<?x32xf32>, tensor<32x32xf32>) outs(%63 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %65 = tensor.empty(%dim) : tensor<?x32xf32>
    %66 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_37 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %true, "mismatched size for broadcast"
    %67 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%64, %66 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%62 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_55 = tensor.expand_shape %67 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %68 = arith.cmpi slt, %0, %c0_i64 : i64
    %69 = arith.select %68, %c1_i64, %0 : i64
    %70 = arith.extui %68 : i1 to i64
    %71 = arith.addi %70, %c1_i64 : i64
    %72 = arith.muli %69, %c16_i64 : i64
    %73 = arith.cmpi sle, %71, %c1_i64 : i64
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %74 = arith.muli %0, %c32_i64 : i64
    %75 = arith.divsi %74, %72 : i64
    %76 = arith.select %68, %75, %0 : i64
    %from_elements = tensor.from_elements %c1_i64, %76, %75, %c16_i64 : tensor<4xi64>
    %reshape = tensor.reshape %expanded_55(%from_elements) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %77 = arith.index_cast %76 : i64 to index
    %78 = tensor.empty(%77) : tensor<1x2x?x16xf32>
    %transposed_56 = linalg.transpose ins(%reshape : tensor<1x?x2x16xf32>) outs(%78 : tensor<1x2x?x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_57 = linalg.transpose ins(%cst_36 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %79 = linalg.matmul ins(%collapsed, %transposed_57 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%63 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %80 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_35 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %true, "mismatched size for broadcast"
    %81 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%79, %80 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%62 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_58 = tensor.expand_shape %81 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %reshape_59 = tensor.reshape %expanded_58(%from_elements) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %transposed_60 = linalg.transpose ins(%cst_34 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %82 = linalg.matmul ins(%collapsed, %transposed_60 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%63 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %83 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_33 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %true, "mismatched size for broadcast"
    %84 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%82, %83 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%62 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_61 = tensor.expand_shape %84 [[0, 1], [2]] output_shape [1, %dim, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %reshape_62 = tensor.reshape %expanded_61(%from_elements) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %transposed_63 = linalg.transpose ins(%reshape_62 : tensor<1x?x2x16xf32>) outs(%78 : tensor<1x2x?x16xf32>) permutation = [0, 2, 1, 3] 
    %85 = tensor.empty(%77) : tensor<1x2x16x?xf32>
    %transposed_64 = linalg.transpose ins(%reshape_59 : tensor<1x?x2x16xf32>) outs(%85 : tensor<1x2x16x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %86 = tensor.empty(%dim) : tensor<1x2x?x16xf32>
    %87 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%86 : tensor<1x2x?x16xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %77, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %extracted = tensor.extract %transposed_56[%c0, %276, %280, %278] : tensor<1x2x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x16xf32>
    %collapsed_65 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<1x2x?x16xf32> into tensor<2x?x16xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %88 = tensor.empty(%dim) : tensor<1x2x16x?xf32>
    %89 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<1x2x16x?xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %77, %c1 : index
      %280 = arith.select %279, %c0, %278 : index
      %extracted = tensor.extract %transposed_64[%c0, %276, %277, %280] : tensor<1x2x16x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x16x?xf32>
    %collapsed_66 = tensor.collapse_shape %89 [[0, 1], [2], [3]] : tensor<1x2x16x?xf32> into tensor<2x16x?xf32>
    %90 = tensor.empty(%dim, %dim) : tensor<2x?x?xf32>
    %91 = linalg.fill ins(%cst_0 : f32) outs(%90 : tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
    %92 = linalg.batch_matmul ins(%collapsed_65, %collapsed_66 : tensor<2x?x16xf32>, tensor<2x16x?xf32>) outs(%91 : tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
    %93 = arith.muli %0, %c2_i64 : i64
    %94 = arith.select %68, %c2_i64, %93 : i64
    %95 = arith.muli %94, %0 : i64
    %96 = arith.select %68, %c2_i64, %95 : i64
    %97 = arith.select %68, %71, %70 : i64
    %98 = arith.cmpi sle, %97, %c1_i64 : i64
    cf.assert %98, "must have at most one inferred (negative) dimension"
    %99 = arith.muli %93, %0 : i64
    %100 = arith.divsi %99, %96 : i64
    %101 = arith.select %68, %100, %0 : i64
    %from_elements_67 = tensor.from_elements %c1_i64, %c2_i64, %101, %101 : tensor<4xi64>
    %reshape_68 = tensor.reshape %92(%from_elements_67) : (tensor<2x?x?xf32>, tensor<4xi64>) -> tensor<1x2x?x?xf32>
    %102 = arith.index_cast %101 : i64 to index
    %103 = tensor.empty(%102, %102) : tensor<1x2x?x?xf32>
    %104 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_68 : tensor<1x2x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.mulf %in, %cst_47 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %105 = arith.cmpi eq, %102, %dim : index
    cf.assert %105, "mismatched size for broadcast"
    cf.assert %105, "mismatched size for broadcast"
    %106 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %60 : tensor<1x2x?x?xf32>, tensor<1x1x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %107 = tensor.empty(%102) : tensor<1x2x?xi64>
    %108 = linalg.fill ins(%c0_i64 : i64) outs(%107 : tensor<1x2x?xi64>) -> tensor<1x2x?xi64>
    %109 = tensor.empty(%102) : tensor<1x2x?xf32>
    %110 = linalg.fill ins(%cst_1 : f32) outs(%109 : tensor<1x2x?xf32>) -> tensor<1x2x?xf32>
    %111:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%106 : tensor<1x2x?x?xf32>) outs(%110, %108 : tensor<1x2x?xf32>, tensor<1x2x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_118: i64):
      %276 = linalg.index 3 : index
      %277 = arith.index_cast %276 : index to i64
      %278 = arith.maximumf %in, %out : f32
      %279 = arith.cmpf ogt, %in, %out : f32
      %280 = arith.select %279, %277, %out_118 : i64
      linalg.yield %278, %280 : f32, i64
    } -> (tensor<1x2x?xf32>, tensor<1x2x?xi64>)
    %expanded_69 = tensor.expand_shape %111#0 [[0], [1], [2, 3]] output_shape [1, 2, %102, 1] : tensor<1x2x?xf32> into tensor<1x2x?x1xf32>
    %112 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106, %expanded_69 : tensor<1x2x?x?xf32>, tensor<1x2x?x1xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %113 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112 : tensor<1x2x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.exp %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %114 = tensor.empty(%102) : tensor<1x2x?x1xf32>
    %115 = linalg.fill ins(%cst_0 : f32) outs(%114 : tensor<1x2x?x1xf32>) -> tensor<1x2x?x1xf32>
    %116 = linalg.generic {indexing_maps = [#map6, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%113 : tensor<1x2x?x?xf32>) outs(%115 : tensor<1x2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x1xf32>
    %117 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113, %116 : tensor<1x2x?x?xf32>, tensor<1x2x?x1xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.divf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %118 = tensor.empty(%dim, %dim) : tensor<1x2x?x?xf32>
    %119 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%118 : tensor<1x2x?x?xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %102, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %281 = arith.select %279, %c0, %278 : index
      %extracted = tensor.extract %117[%c0, %276, %280, %281] : tensor<1x2x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x?xf32>
    cf.assert %98, "must have at most one inferred (negative) dimension"
    %from_elements_70 = tensor.from_elements %c2_i64, %101, %101 : tensor<3xi64>
    %reshape_71 = tensor.reshape %119(%from_elements_70) : (tensor<1x2x?x?xf32>, tensor<3xi64>) -> tensor<2x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %120 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%86 : tensor<1x2x?x16xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %77, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %extracted = tensor.extract %transposed_63[%c0, %276, %280, %278] : tensor<1x2x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x16xf32>
    %collapsed_72 = tensor.collapse_shape %120 [[0, 1], [2], [3]] : tensor<1x2x?x16xf32> into tensor<2x?x16xf32>
    %121 = arith.cmpi eq, %101, %0 : i64
    cf.assert %121, "mismatching contracting dimension"
    %122 = tensor.empty(%102) : tensor<2x?x16xf32>
    %123 = linalg.fill ins(%cst_0 : f32) outs(%122 : tensor<2x?x16xf32>) -> tensor<2x?x16xf32>
    %124 = linalg.batch_matmul ins(%reshape_71, %collapsed_72 : tensor<2x?x?xf32>, tensor<2x?x16xf32>) outs(%123 : tensor<2x?x16xf32>) -> tensor<2x?x16xf32>
    %expanded_73 = tensor.expand_shape %124 [[0, 1], [2], [3]] output_shape [1, 2, %102, 16] : tensor<2x?x16xf32> into tensor<1x2x?x16xf32>
    %125 = tensor.empty(%102) : tensor<1x?x2x16xf32>
    %transposed_74 = linalg.transpose ins(%expanded_73 : tensor<1x2x?x16xf32>) outs(%125 : tensor<1x?x2x16xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %126 = arith.muli %101, %c32_i64 : i64
    %127 = arith.divsi %126, %69 : i64
    %128 = arith.select %68, %127, %0 : i64
    %from_elements_75 = tensor.from_elements %c1_i64, %128, %127 : tensor<3xi64>
    %reshape_76 = tensor.reshape %transposed_74(%from_elements_75) : (tensor<1x?x2x16xf32>, tensor<3xi64>) -> tensor<1x?x32xf32>
    %collapsed_77 = tensor.collapse_shape %reshape_76 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %transposed_78 = linalg.transpose ins(%cst_32 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %129 = arith.index_cast %128 : i64 to index
    %130 = tensor.empty(%129) : tensor<?x32xf32>
    %131 = linalg.fill ins(%cst_0 : f32) outs(%130 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %132 = linalg.matmul ins(%collapsed_77, %transposed_78 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%131 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %133 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_31 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    %134 = arith.cmpi eq, %129, %dim : index
    cf.assert %134, "mismatched size for broadcast"
    %135 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%132, %133 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%130 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_79 = tensor.expand_shape %135 [[0, 1], [2]] output_shape [1, %129, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %136 = arith.cmpi eq, %129, %dim : index
    cf.assert %136, "mismatched size for broadcast"
    %137 = tensor.empty(%129) : tensor<1x?x32xf32>
    %138 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_79, %43 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %139 = tensor.empty(%129) : tensor<1x?x32xf64>
    %140 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<1x?x32xf32>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %276 = arith.extf %in : f32 to f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %141 = tensor.empty(%129) : tensor<1x?x1xf64>
    %142 = linalg.fill ins(%cst : f64) outs(%141 : tensor<1x?x1xf64>) -> tensor<1x?x1xf64>
    %143 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%140 : tensor<1x?x32xf64>) outs(%142 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %144 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<1x?x1xf64>) outs(%141 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %145 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %144 : tensor<1x?x32xf64>, tensor<1x?x1xf64>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.subf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %146 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %145 : tensor<1x?x32xf64>, tensor<1x?x32xf64>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.mulf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %147 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%146 : tensor<1x?x32xf64>) outs(%142 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %148 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<1x?x1xf64>) outs(%141 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %149 = tensor.empty(%129) : tensor<1x?x1xf32>
    %150 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%148 : tensor<1x?x1xf64>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %276 = arith.truncf %in : f64 to f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %151 = linalg.fill ins(%cst_0 : f32) outs(%149 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %152 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%138 : tensor<1x?x32xf32>) outs(%151 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %153 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_46 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %154 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.truncf %cst_41 : f64 to f32
      %277 = arith.addf %in, %276 : f32
      linalg.yield %277 : f32
    } -> tensor<1x?x1xf32>
    %155 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.rsqrt %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %156 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138, %153 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %157 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%156, %155 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %158 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157, %cst_30 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %159 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %cst_29 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %collapsed_80 = tensor.collapse_shape %159 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %160 = tensor.empty() : tensor<32x56xf32>
    %transposed_81 = linalg.transpose ins(%cst_28 : tensor<56x32xf32>) outs(%160 : tensor<32x56xf32>) permutation = [1, 0] 
    %161 = tensor.empty(%129) : tensor<?x56xf32>
    %162 = linalg.fill ins(%cst_0 : f32) outs(%161 : tensor<?x56xf32>) -> tensor<?x56xf32>
    %163 = linalg.matmul ins(%collapsed_80, %transposed_81 : tensor<?x32xf32>, tensor<32x56xf32>) outs(%162 : tensor<?x56xf32>) -> tensor<?x56xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %164 = tensor.empty(%dim) : tensor<?x56xf32>
    %165 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_27 : tensor<56xf32>) outs(%164 : tensor<?x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x56xf32>
    cf.assert %134, "mismatched size for broadcast"
    %166 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%163, %165 : tensor<?x56xf32>, tensor<?x56xf32>) outs(%161 : tensor<?x56xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x56xf32>
    %expanded_82 = tensor.expand_shape %166 [[0, 1], [2]] output_shape [1, %129, 56] : tensor<?x56xf32> into tensor<1x?x56xf32>
    %167 = tensor.empty(%129) : tensor<1x?x56xf32>
    %168 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_82 : tensor<1x?x56xf32>) outs(%167 : tensor<1x?x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_48 : f32
      %277 = math.erf %276 : f32
      %278 = arith.addf %277, %cst_2 : f32
      %279 = arith.mulf %278, %cst_3 : f32
      %280 = arith.mulf %in, %279 : f32
      linalg.yield %280 : f32
    } -> tensor<1x?x56xf32>
    %collapsed_83 = tensor.collapse_shape %168 [[0, 1], [2]] : tensor<1x?x56xf32> into tensor<?x56xf32>
    %169 = tensor.empty() : tensor<56x32xf32>
    %transposed_84 = linalg.transpose ins(%cst_26 : tensor<32x56xf32>) outs(%169 : tensor<56x32xf32>) permutation = [1, 0] 
    %170 = linalg.matmul ins(%collapsed_83, %transposed_84 : tensor<?x56xf32>, tensor<56x32xf32>) outs(%131 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %171 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_25 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %134, "mismatched size for broadcast"
    %172 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%170, %171 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%130 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_85 = tensor.expand_shape %172 [[0, 1], [2]] output_shape [1, %129, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %173 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_85, %159 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %174 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x?x32xf32>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %276 = arith.extf %in : f32 to f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %175 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%174 : tensor<1x?x32xf64>) outs(%142 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %176 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x?x1xf64>) outs(%141 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %177 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174, %176 : tensor<1x?x32xf64>, tensor<1x?x1xf64>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.subf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %178 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177, %177 : tensor<1x?x32xf64>, tensor<1x?x32xf64>) outs(%139 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.mulf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %179 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%178 : tensor<1x?x32xf64>) outs(%142 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %180 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<1x?x1xf64>) outs(%141 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %181 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180 : tensor<1x?x1xf64>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %276 = arith.truncf %in : f64 to f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %182 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%173 : tensor<1x?x32xf32>) outs(%151 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %183 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_46 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %184 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.truncf %cst_41 : f64 to f32
      %277 = arith.addf %in, %276 : f32
      linalg.yield %277 : f32
    } -> tensor<1x?x1xf32>
    %185 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184 : tensor<1x?x1xf32>) outs(%149 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.rsqrt %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %186 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173, %183 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %187 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186, %185 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %188 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187, %cst_24 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %189 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188, %cst_23 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%137 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %collapsed_86 = tensor.collapse_shape %189 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %transposed_87 = linalg.transpose ins(%cst_22 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %190 = linalg.matmul ins(%collapsed_86, %transposed_87 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%131 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %191 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_21 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %134, "mismatched size for broadcast"
    %192 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%190, %191 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%130 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_88 = tensor.expand_shape %192 [[0, 1], [2]] output_shape [1, %129, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %193 = arith.muli %128, %c32_i64 : i64
    %194 = arith.divsi %193, %72 : i64
    %195 = arith.select %68, %194, %0 : i64
    %from_elements_89 = tensor.from_elements %c1_i64, %195, %194, %c16_i64 : tensor<4xi64>
    %reshape_90 = tensor.reshape %expanded_88(%from_elements_89) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %196 = arith.index_cast %195 : i64 to index
    %197 = tensor.empty(%196) : tensor<1x2x?x16xf32>
    %transposed_91 = linalg.transpose ins(%reshape_90 : tensor<1x?x2x16xf32>) outs(%197 : tensor<1x2x?x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_92 = linalg.transpose ins(%cst_20 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %198 = linalg.matmul ins(%collapsed_86, %transposed_92 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%131 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %199 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_19 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %134, "mismatched size for broadcast"
    %200 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%198, %199 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%130 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_93 = tensor.expand_shape %200 [[0, 1], [2]] output_shape [1, %129, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %reshape_94 = tensor.reshape %expanded_93(%from_elements_89) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %transposed_95 = linalg.transpose ins(%cst_18 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %201 = linalg.matmul ins(%collapsed_86, %transposed_95 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%131 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %202 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_17 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %134, "mismatched size for broadcast"
    %203 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%201, %202 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%130 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_96 = tensor.expand_shape %203 [[0, 1], [2]] output_shape [1, %129, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %reshape_97 = tensor.reshape %expanded_96(%from_elements_89) : (tensor<1x?x32xf32>, tensor<4xi64>) -> tensor<1x?x2x16xf32>
    %transposed_98 = linalg.transpose ins(%reshape_97 : tensor<1x?x2x16xf32>) outs(%197 : tensor<1x2x?x16xf32>) permutation = [0, 2, 1, 3] 
    %204 = tensor.empty(%196) : tensor<1x2x16x?xf32>
    %transposed_99 = linalg.transpose ins(%reshape_94 : tensor<1x?x2x16xf32>) outs(%204 : tensor<1x2x16x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %205 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%86 : tensor<1x2x?x16xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %196, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %extracted = tensor.extract %transposed_91[%c0, %276, %280, %278] : tensor<1x2x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x16xf32>
    %collapsed_100 = tensor.collapse_shape %205 [[0, 1], [2], [3]] : tensor<1x2x?x16xf32> into tensor<2x?x16xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %206 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<1x2x16x?xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %196, %c1 : index
      %280 = arith.select %279, %c0, %278 : index
      %extracted = tensor.extract %transposed_99[%c0, %276, %277, %280] : tensor<1x2x16x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x16x?xf32>
    %collapsed_101 = tensor.collapse_shape %206 [[0, 1], [2], [3]] : tensor<1x2x16x?xf32> into tensor<2x16x?xf32>
    %207 = linalg.batch_matmul ins(%collapsed_100, %collapsed_101 : tensor<2x?x16xf32>, tensor<2x16x?xf32>) outs(%91 : tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
    cf.assert %98, "must have at most one inferred (negative) dimension"
    %reshape_102 = tensor.reshape %207(%from_elements_67) : (tensor<2x?x?xf32>, tensor<4xi64>) -> tensor<1x2x?x?xf32>
    %208 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_102 : tensor<1x2x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.mulf %in, %cst_47 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    cf.assert %105, "mismatched size for broadcast"
    cf.assert %105, "mismatched size for broadcast"
    %209 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%208, %60 : tensor<1x2x?x?xf32>, tensor<1x1x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %210:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%209 : tensor<1x2x?x?xf32>) outs(%110, %108 : tensor<1x2x?xf32>, tensor<1x2x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_118: i64):
      %276 = linalg.index 3 : index
      %277 = arith.index_cast %276 : index to i64
      %278 = arith.maximumf %in, %out : f32
      %279 = arith.cmpf ogt, %in, %out : f32
      %280 = arith.select %279, %277, %out_118 : i64
      linalg.yield %278, %280 : f32, i64
    } -> (tensor<1x2x?xf32>, tensor<1x2x?xi64>)
    %expanded_103 = tensor.expand_shape %210#0 [[0], [1], [2, 3]] output_shape [1, 2, %102, 1] : tensor<1x2x?xf32> into tensor<1x2x?x1xf32>
    %211 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%209, %expanded_103 : tensor<1x2x?x?xf32>, tensor<1x2x?x1xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %212 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211 : tensor<1x2x?x?xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.exp %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    %213 = linalg.generic {indexing_maps = [#map6, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%212 : tensor<1x2x?x?xf32>) outs(%115 : tensor<1x2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x1xf32>
    %214 = linalg.generic {indexing_maps = [#map6, #map10, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %213 : tensor<1x2x?x?xf32>, tensor<1x2x?x1xf32>) outs(%103 : tensor<1x2x?x?xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.divf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x2x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %215 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%118 : tensor<1x2x?x?xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %102, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %281 = arith.select %279, %c0, %278 : index
      %extracted = tensor.extract %214[%c0, %276, %280, %281] : tensor<1x2x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x?xf32>
    cf.assert %98, "must have at most one inferred (negative) dimension"
    %reshape_104 = tensor.reshape %215(%from_elements_70) : (tensor<1x2x?x?xf32>, tensor<3xi64>) -> tensor<2x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %216 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%86 : tensor<1x2x?x16xf32>) {
    ^bb0(%out: f32):
      %276 = linalg.index 1 : index
      %277 = linalg.index 2 : index
      %278 = linalg.index 3 : index
      %279 = arith.cmpi eq, %196, %c1 : index
      %280 = arith.select %279, %c0, %277 : index
      %extracted = tensor.extract %transposed_98[%c0, %276, %280, %278] : tensor<1x2x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x?x16xf32>
    %collapsed_105 = tensor.collapse_shape %216 [[0, 1], [2], [3]] : tensor<1x2x?x16xf32> into tensor<2x?x16xf32>
    cf.assert %121, "mismatching contracting dimension"
    %217 = linalg.batch_matmul ins(%reshape_104, %collapsed_105 : tensor<2x?x?xf32>, tensor<2x?x16xf32>) outs(%123 : tensor<2x?x16xf32>) -> tensor<2x?x16xf32>
    %expanded_106 = tensor.expand_shape %217 [[0, 1], [2], [3]] output_shape [1, 2, %102, 16] : tensor<2x?x16xf32> into tensor<1x2x?x16xf32>
    %transposed_107 = linalg.transpose ins(%expanded_106 : tensor<1x2x?x16xf32>) outs(%125 : tensor<1x?x2x16xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %73, "must have at most one inferred (negative) dimension"
    %reshape_108 = tensor.reshape %transposed_107(%from_elements_75) : (tensor<1x?x2x16xf32>, tensor<3xi64>) -> tensor<1x?x32xf32>
    %collapsed_109 = tensor.collapse_shape %reshape_108 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %transposed_110 = linalg.transpose ins(%cst_16 : tensor<32x32xf32>) outs(%61 : tensor<32x32xf32>) permutation = [1, 0] 
    %218 = arith.index_cast %128 : i64 to index
    %219 = tensor.empty(%218) : tensor<?x32xf32>
    %220 = linalg.fill ins(%cst_0 : f32) outs(%219 : tensor<?x32xf32>) -> tensor<?x32xf32>
    %221 = linalg.matmul ins(%collapsed_109, %transposed_110 : tensor<?x32xf32>, tensor<32x32xf32>) outs(%220 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %222 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_15 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    %223 = arith.cmpi eq, %218, %dim : index
    cf.assert %223, "mismatched size for broadcast"
    %224 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%221, %222 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%219 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_111 = tensor.expand_shape %224 [[0, 1], [2]] output_shape [1, %218, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %225 = arith.cmpi eq, %218, %129 : index
    cf.assert %225, "mismatched size for broadcast"
    %226 = tensor.empty(%218) : tensor<1x?x32xf32>
    %227 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_111, %189 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %228 = tensor.empty(%218) : tensor<1x?x32xf64>
    %229 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227 : tensor<1x?x32xf32>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %276 = arith.extf %in : f32 to f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %230 = tensor.empty(%218) : tensor<1x?x1xf64>
    %231 = linalg.fill ins(%cst : f64) outs(%230 : tensor<1x?x1xf64>) -> tensor<1x?x1xf64>
    %232 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%229 : tensor<1x?x32xf64>) outs(%231 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %233 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x?x1xf64>) outs(%230 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %234 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%229, %233 : tensor<1x?x32xf64>, tensor<1x?x1xf64>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.subf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %235 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%234, %234 : tensor<1x?x32xf64>, tensor<1x?x32xf64>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.mulf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %236 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%235 : tensor<1x?x32xf64>) outs(%231 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %237 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%236 : tensor<1x?x1xf64>) outs(%230 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %238 = tensor.empty(%218) : tensor<1x?x1xf32>
    %239 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237 : tensor<1x?x1xf64>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %276 = arith.truncf %in : f64 to f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %240 = linalg.fill ins(%cst_0 : f32) outs(%238 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %241 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%227 : tensor<1x?x32xf32>) outs(%240 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %242 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%241 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_46 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %243 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%239 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.truncf %cst_41 : f64 to f32
      %277 = arith.addf %in, %276 : f32
      linalg.yield %277 : f32
    } -> tensor<1x?x1xf32>
    %244 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%243 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.rsqrt %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %245 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227, %242 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %246 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%245, %244 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %247 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%246, %cst_14 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %248 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247, %cst_13 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %collapsed_112 = tensor.collapse_shape %248 [[0, 1], [2]] : tensor<1x?x32xf32> into tensor<?x32xf32>
    %transposed_113 = linalg.transpose ins(%cst_12 : tensor<56x32xf32>) outs(%160 : tensor<32x56xf32>) permutation = [1, 0] 
    %249 = tensor.empty(%218) : tensor<?x56xf32>
    %250 = linalg.fill ins(%cst_0 : f32) outs(%249 : tensor<?x56xf32>) -> tensor<?x56xf32>
    %251 = linalg.matmul ins(%collapsed_112, %transposed_113 : tensor<?x32xf32>, tensor<32x56xf32>) outs(%250 : tensor<?x56xf32>) -> tensor<?x56xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %252 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_11 : tensor<56xf32>) outs(%164 : tensor<?x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x56xf32>
    cf.assert %223, "mismatched size for broadcast"
    %253 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%251, %252 : tensor<?x56xf32>, tensor<?x56xf32>) outs(%249 : tensor<?x56xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x56xf32>
    %expanded_114 = tensor.expand_shape %253 [[0, 1], [2]] output_shape [1, %218, 56] : tensor<?x56xf32> into tensor<1x?x56xf32>
    %254 = tensor.empty(%218) : tensor<1x?x56xf32>
    %255 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_114 : tensor<1x?x56xf32>) outs(%254 : tensor<1x?x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_48 : f32
      %277 = math.erf %276 : f32
      %278 = arith.addf %277, %cst_2 : f32
      %279 = arith.mulf %278, %cst_3 : f32
      %280 = arith.mulf %in, %279 : f32
      linalg.yield %280 : f32
    } -> tensor<1x?x56xf32>
    %collapsed_115 = tensor.collapse_shape %255 [[0, 1], [2]] : tensor<1x?x56xf32> into tensor<?x56xf32>
    %transposed_116 = linalg.transpose ins(%cst_10 : tensor<32x56xf32>) outs(%169 : tensor<56x32xf32>) permutation = [1, 0] 
    %256 = linalg.matmul ins(%collapsed_115, %transposed_116 : tensor<?x56xf32>, tensor<56x32xf32>) outs(%220 : tensor<?x32xf32>) -> tensor<?x32xf32>
    cf.assert %11, "negative values not allowed in new dimensions"
    %257 = linalg.generic {indexing_maps = [#map12, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_9 : tensor<32xf32>) outs(%65 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x32xf32>
    cf.assert %223, "mismatched size for broadcast"
    %258 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%256, %257 : tensor<?x32xf32>, tensor<?x32xf32>) outs(%219 : tensor<?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<?x32xf32>
    %expanded_117 = tensor.expand_shape %258 [[0, 1], [2]] output_shape [1, %218, 32] : tensor<?x32xf32> into tensor<1x?x32xf32>
    %259 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_117, %248 : tensor<1x?x32xf32>, tensor<1x?x32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %260 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%259 : tensor<1x?x32xf32>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f32, %out: f64):
      %276 = arith.extf %in : f32 to f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %261 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%260 : tensor<1x?x32xf64>) outs(%231 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %262 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%261 : tensor<1x?x1xf64>) outs(%230 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %263 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%260, %262 : tensor<1x?x32xf64>, tensor<1x?x1xf64>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.subf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %264 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%263, %263 : tensor<1x?x32xf64>, tensor<1x?x32xf64>) outs(%228 : tensor<1x?x32xf64>) {
    ^bb0(%in: f64, %in_118: f64, %out: f64):
      %276 = arith.mulf %in, %in_118 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x32xf64>
    %265 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%264 : tensor<1x?x32xf64>) outs(%231 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.addf %in, %out : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %266 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%265 : tensor<1x?x1xf64>) outs(%230 : tensor<1x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %276 = arith.divf %in, %cst_45 : f64
      linalg.yield %276 : f64
    } -> tensor<1x?x1xf64>
    %267 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%266 : tensor<1x?x1xf64>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %276 = arith.truncf %in : f64 to f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %268 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%259 : tensor<1x?x32xf32>) outs(%240 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.addf %in, %out : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %269 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%268 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.divf %in, %cst_46 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %270 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = arith.truncf %cst_41 : f64 to f32
      %277 = arith.addf %in, %276 : f32
      linalg.yield %277 : f32
    } -> tensor<1x?x1xf32>
    %271 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270 : tensor<1x?x1xf32>) outs(%238 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %276 = math.rsqrt %in : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x1xf32>
    %272 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%259, %269 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.subf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %273 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%272, %271 : tensor<1x?x32xf32>, tensor<1x?x1xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %274 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%273, %cst_8 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.mulf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    %275 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%274, %cst_7 : tensor<1x?x32xf32>, tensor<32xf32>) outs(%226 : tensor<1x?x32xf32>) {
    ^bb0(%in: f32, %in_118: f32, %out: f32):
      %276 = arith.addf %in, %in_118 : f32
      linalg.yield %276 : f32
    } -> tensor<1x?x32xf32>
    return %275 : tensor<1x?x32xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_32_torch.float32_19: "0x04000000CA537D3E894878BE588CB7BDDA0E61BDA7C551BD8129EC3BFAD35DBEFE2355BE1CD481BEE702B53C5201573E0289873E27586FBC80660B3CEE911E3EEC625F3EE7897DBCBD7B03BD44A5FFBD0D8261BE4B88573EA74C463D32B628BEAE2363BE90942ABEABA38EBE88A92F3EC9005CBEC41A0DBE72025A3EA66D75BEC8845EBE",
      torch_tensor_32_torch.float32_18: "0x0400000024B9B63FBE14973F1023AF3F66B8953FB4826D3FC28BAD3F238A903FD91A743F34DF823FBB82A23FD8771B3FD7679D3FA07A943F7444053F59DEA53FEE764C3F48FB9E3FE6E58B3F3E98A73F4C1A8B3F72CE603F0F9A673F53B6293F44309E3F48A2B43F4E8F8B3F1B257D3F64E77D3FFD9E683F3CC1413FF48E683F80037C3F",
      torch_tensor_32_torch.float32_17: "0x0400000034BC663C58BC983E7738333D71EF7ABE118DEF3D1DAA173E4A2C8DBD6421053D2D29993E678183BC67BA5ABD54585F3DF48F4EBC5FAB963E807BA33DF35B69BE98033B3E7A3EB43D14A0BCBD1C3BF53D3A4E92BEE34F193ED435593D212C853E6715C53D0D0F8B3C67729BBAE713423EE0A7B03DE9CEC33D4D8F7A3CB7C7DD3D",
      torch_tensor_32_56_torch.float32_1: "0x04000000EB8DA33C253A803DC245B8BD578A9D3D980E863ECC04953DF0E06B3E696A67BEEE6EC53D4783313E886C47BD014A46BE7110173DC45DDEBD2C918FBD2CA68CBE7A1EA33D2204973D38C02EBDBEC383BD3B25333EAF6632BBBB7D903D6C4D823DD88FDF3D0519BDBD43119BBDAFFAE0BD686160BE480C1F3D73E21BBC094EB73C3B09223E59DCECBD60048FBD2FB8A5BD67DAB43D4C90213D1F5B76BDBCC5823E1F54B03D133F9BBD21E712BDE62D8F3CFE73003E8A105CBCDC8D373DBE8D303D27A14DBE3E7084BC2D2A03BE2A92983ACAB62C3D8DDA8DBE305C253EBBA016BD675F883D4B3435BD9271EB3C39F62EBEAD490EBD6E2DBCBDA842D1BD1E589B3DD41511BEBAF6D4BB6508A1BDD31CA03CC9B9A33D47B4243CFD6A7DBD464DB23C715D2EBEBC91373E9EBED73CBAE7303C6C1F1EBE39ED9F3DF4BA3E3D0702783E3670DFBC79C8793DD8D6E23C09F0C83D2CCD52BE57B9B33D36EF84BE6990DE3C996BEF3DEE94803D16EE533DB9AD67BDE8A896BE0235BC3DAB9A88BD95F11EBA359C103DFDFFCC3C5D33533E5860873E885FBBBD6BB4683C8D104CBEAA52A2BD08DC34BD918EB9BD2A1675BD3210FCBDCDE9A73DBF3C5BBEB7C92BBE997508BEB45FE2BD0E0E0EBE6FE250BD8124F83D34C0D7BD8C688BBD1A1601BE66A0E9BDA008483DCCEC1A3EF10E8BBDB59DAA3C320311BE7B1CF6BDF0C0D1BD3025233E73A1BBBD97A3F7BDE0A5783D113361BC5F536B3DC575513CA61E833E5C2DB23D8B8875BE72243C3EB78D5EBCFA034CBEA25E1B3ECAB746BEFBD4833D2AB6DBBD867944BEBF392D3D4C52923DD497FDBCCB1794BCFBA6493EC97337BD03171D3E8CF1203D1EC0793C49AD483E224C84BD24D65F3E58242C3EDC89BE3DD407EEBC4C23FB3CCEAF3ABEFF653CBEDAD542BEC3894C3E260F5EBDBA277EBD509C16BCAC12393B10F3DFBD45103F3E89AF873ED0958F3DE414AE3D59EA95BE0FAE483DC17F163D2659F5BD12F8563D6CA20E3DA06472BEC51531BED28051BE25CB30BD335E053E793940BD7DA45ABDAB4C0D3EAEDDB0BD6D8A763EE3D50A3EBBFD78BD66CBD9BAB0DE2BBE609014BEE3A6633E34CC973D2CFBCBBD544513BD4DD2F1BB22D9973E1C54163E85F63D3DAAE509BE6E5B1D3ECCEB843DFE63E3BD3A5A423EA09546BE148D21BDC1DC173E3EC65D3E6BEF19BDA5500F3EE4AE08BEB8A4BFBD3D09DABD88076CBDE2388C3E84C887BCE75F4F3D9C05783E45FBD23CBF7373BE7D2D0F3DED9FA8BD8A36253EC182A4BE270A7EBDBE1983BC59393EBEF8D5103E1AF77DBE184C77BDA949BEBD6B53AFBDA7CA193DA0AF3BBE099EBF3DF440793DDB7C22BDAC7BEC3CEE42DA3D5D7101BE3045053E4879BE3DB013323DA04BC3BD1D384B3E7D606A3D8EA744BD1A9757BE034989BC3536453DD036BC3EF564313E3E4EB13DD50E09BE8CBA71BE87DD40BED9FE183E4447E8BDC9C5B4BEFB10C63DA6360C3D6D30B03BEE36B1BE250F22BD2F5BDABDFF7894BDBFA2D33C43AC0D3ED15150BEEE3C35BDEA4621BECFB1233DD9B58EBD77D0BABD8F9AD93D10940C3D5D7710BE265ECFBDBB8D85BD335590BD01A61B3E3CE4B63D3CDB8ABD7210B1BD99C5FD3D58B608BE439489BD0A2A1FBD65EB64BDD841E5BD2296D9BD483212BE03B228BE62AAB93D08337ABEDCA36E3CBCE1CF3BBE3EBCBD873F94BDDE1B8B3D0580DCBD8FE1523E2223B3BD9F70B7BD7A6714BD0621693E033EB8BDA7BC693C45DD903DEFE828BD5A02023E65D6AD3DF1E11C3E78BD093EC6B6CA3B46B190BD9D8968BC66D72C3D8F586BBE1053E63B81CDA93C8A31D0BDC9BA973D2300DCBDD749CC3DF69EBCBDFA37D83C3A8592BD2B7BDF3D497E2E3D2721E93D11412FBDE94EB73C62BCD6BDAD6B26BE5C62B2BDDCB62BBD6B268C3D40D916BEBF18AF3B7F8048BEADBFE8BD02EDCC3DFA9BD0BC1A22423AAB44F8BD5736F03D311110BE42690C3E17B308BE6BC28FBD35726F3D676009BEAB52D5BA942047BE0149F5BD434506BD5964BF3DD70DB53D1758F0BDEC75A1BD59D4F73D6C9EEBBD11B980BD09E805BD41B199BA6AA68F3D448D87BDD1FF083EF00AB1BD65CACE3DFDF806BC278E1C3E84BFFF3B33B3603D18328CBD3B1D97BD15E808BE15C013BD33DDC1BD727D673CB0EC12BC5D4C75BD59244E3D27EE6EBDB5B9253EB9C638BEB8EEEABD3069F43AE64BD1BCABC203BEE176833D7EDBBBBC70D8023EBF9780BE3CE004BE2CCA243E789F3C3DD39249BCE0FFA63DAB7036BD9CAD28BD44FF49BC0224B0BDCC84523D872BF43DB84B97BD6C7B12BE9574F7BC2F76943DB6B4773E77F97CBDED9E24BE395C833DD889153EBF95D3BB523C00BE73DE39BC56DFE1BC184E8CBD4C34B63D3E38513E97A9C4BD719C06BC7BCAD1BD4D63AABD7558513DF18DC13D318D7BBD801D383D88FA9FBD638411BE59835FBEA1DB0DBAB18CFD3D8E9811BEC5C320BEC597C93D99330FBE2B64AD3ED31081BD3A42B1BE808A443C763293BD29FF003E9ABCC33DB1F5563DF7222F3ED915333DC2EF1D3E78C796BC0BF316BEA88083BDD45E9C3CB1D3423E92B1943DCA36E7BD529A993D1276063DECE596BD858CD6BDB7A98EBE5B814CBE8E0016BB96217BBE71E36C3E915D5DBDE6D90EBEC195D73D253D2B3E064DE33AA17D7BBE1A8ECEBDF6E037BE7978D9BA854565BD4A143EBDC722383E1D36553E7AA3963E0795603C53C10DBCC173BF3DB90DC93D9BB0C3BD6286ED3DBA8E42BD0545C13C1E37A03DAF4B4C3E083129BE6C0878BD986B1B3EA13BE8BD4B693E3DB4FFB3BEE9D00B3E8D1BCFBDBE10953E4BD0F73AAEB5F7BD2A30673D1D5E4FBDE88160BE836327BE3BE22DBD508E003DEDC8DBBDC7652ABB9C7DAA3CDEC5343E0FE8A13C3A6A6F3E2673D93D914382BE4F3E5D3EB2B6A73EFEB44B3B8D9C883D2184143E82D303BED823A03E2A27373E1F26353E7C68B13DBA38673CF0C4113EC260403EDB848DBDADFDC33DFC71A0BDA006C6BC68A074BD37CE073E9B2398BDD7ED2B3CFF62393E1055833D531B0D3E3176C7BD050D52BDC70A34BE7AA3093E2BD0FFBDBD0D1E3DF58EC03C20E2073EB67E0E3D0DA2303EB09A2BBE6A560DBD50F0E9BD21FB8C3B7532553E1D7D1F3C02F151BE32E691BD93D47C3C0CD603BED6D7503D90F31D3E8DC5BE3C32D987BD7579E4BD776C20BE6971D03DF2EB3ABD149905BE3F74933DE880BEBDC3DB923D7B05343EF524BCBD2FCBA63DAB26833D3DDE9CBD89C49A3E066190BD5461F0BCDD8B7D3D2F555EBE41D4073D7DFD35BE2FC739BC0EB32ABAA4367E3ECEFE4DBE4A5D2D3E08BC45BDB9FB7A3D5B389D3D9C729EBDD2F3383EB0E5E23D0373783DF60F0FBCF7A5633B8F57BCBC0E4918BDDDC6803D0C8015BE45833ABD7D281A3E265B6B3DEB5AA63C707EDD3D17D8D3BDD77A1EBE4E37013E14C21B3BF5C22D3C61BF0EBDF9B5893D6F8E2A3E2A40A73D8FC1FCBD16AF303EA097943D12BAA43EA66A16BD71D8A0BD8C86A23D23B8CD3C28BA51BE72B297BD64BADBBD55EADEBD2DCE1A3E9614DBBDC38BB0BD0160B5BDE939CB3D258813BEE73094BDAF7EAB3D46D9F3BDD61448BEFD84673DE2E9D2BD7F133F3E413DB3BDDE44953DBCA1423E21DF70BD143BB43DD5B9C13E487C333C2EC1D13B505E543EBBA9BABA29D9B63DC7CFE5BD683DADBD64414ABE11C8C93E34F5893D2A10303C86162B3EC5BD2D3E711B503E8AF940BBE2CD133D1D6D513C0188903D579616BDA2CB2ABD588F653EDC3A43BE6DDF4ABE7233933D4716AC3DCE3625BE759479BD2C31EE3D83EFC83C736B533ED84F613D1BEB553CC4C75C3EE3FE09BE913D663E2086E63D0B631B3E466CA93EF75A883D5E25EE3DB1B41BBC1EA40DBEAA3F64BD231FD93D2307953E910E83BD4B16023D2F4D1C3E9E26CD3D5E4E9D3CD3D5BDBD3CE8AB3EFB9FC53DC3C71ABCEF7F31BE9197333D7A62DABDF5F91B3CC5CBC7BD2805C83D8B595F3EE737353E953AF23C43AB303D20434EBD542544BCC06D84BC16DC5FBDF9B0B2BCC273E03DC6A883BE64DAD8BB988029BE4EC902BD6D03DA3C11B0033E48DF893EDA12653D787F883DBEBD03BD3EAB003FC4172CBE9BA0AABD247C84BE5A2DE8BDCBC6DF3C73F9D23D95B01C3E7011E7BD4921A03D1DFCACBD2899053E6F8A3DBDC0788F3D8E58B63C6E1EA5BD3D4B09BE3BF046BD7923713E60A8493E7AF455BD0FEA1BBE6AFE8D3CD670F5BC153BAC3D4D2610BC683FBDBDEA89FCBD10B46C3D5F02B7BD490D493DBBD2ACBDD12D4D3DB29F9DBC15AE7F3DD4D84DBD45BAAABDA971923D1358643D6FF0E8BD4C6D22BE27B0583E4ED775BECB5807BE678911BE6981613EAF32F4BC8F5EA2BCA93907BE9E251A3D63D481BD8FEC1F3C80FBADBC587BDCBDB868BDBDB887DBBD3773033EF73713BEB72D653D951505BD3163773E8798893D1CEE12BE9D6632BCBA74AB3CBF8D6D3E9AFF23BE55E54B3DC3F6863DF30E623D63E1463E41F05DBE076E52BC61FC483C7A27673B06030CBE892488BD344AE5BD5C7A203E7DC6933D2DDBD43D6F48633E696CCE3D469C3B3D27B7EABD591F213E2D7B1C3B5EF440BE0B1E253E7A01283E539692BD74E3623D102E9EBBEB3F7E3E58800C3E984A9ABD5F89293CF28AB23C331CC73DD93B293E6FA1A9BB864B7C3DB064C1BCA5C0F03B402246BE66C16A3D664427BD8407523D37A020BD9DFFACBC94A21EBEEFE2A2BC0F3DC63DF97D873D11026DBD1DF3A9BC083653BECB82C7BD888C00BED02DDB3D314DC53DF95E34BD379687BECEC84ABDF158583DCD987FBA57A94C3E5ACC91BDF37D1E3E12F9DCBD087029BD5EA47A3D6BDB5D3D83E623BEE8B2733E8C67B4BCDE1AFB3CC84B1BBDCA27443ED42479BEE30670BE0E134CBCA831153EFE804F3E488AABBDC12349BE58C0583D3F94F5BD628F173E80AA73BC63E85A3CCC7DDDBD5BC562BD54DEC7BD648E193E018964BEDFD895BDB164153D11853F3E9F39623D8D7268BCB4C710BE74BF303E788D283D5191D63CB796883B17D7BF3D84B19BBD7FD7073E1FF7AEBEE487833DB46FB0BCEE0731BD29F10B3EC45637BE180BF33D0B92503D9A6AAC3D78F5F0BCB7D094BD4057EDBD76B9863CAE541ABDA69D3CBED0707EBEEBEDC4BC5DD1EF3D5DC48C3D97388B3DFA3B6ABEFC0520BDE79A443E56AB1BBD3B57CF3DC88700BE761FB03DDC037BBC99809DBD204F4C3D129F81BE37871B3DA9F3A03D185B68BEBA73A1BD72C5023E6A12FDBDD5CF4CBE93DD223CDA398F3D43EC4B3EC1AB7D3D2BB9D3BDF6B8C13B346ECF3D32D2D73D0CBD8EBDEA06163DB85E3ABD8329B2BDE4A3973D7F9C413C1EAAF13D16248D3E2BF709BE39C3223D79BD9A3DE64D3F3DCE5BC6BD17120D3C3AE9213E880965BD746AD03CE8D8863EE140CE3D510BB63CF1240D3E0AFC52BC15B6243D02FAC63C6889143ED9D8243EA9ABEFBD24D45A3B519C453C26EBCA3DE598B53DCB4EA8BDB5F3CABDC32161BC61E682BDE00BC4BEFE90CEBC922726BE161510BE75EAE3B90E3FC53EB51E4C3D59137EBEC032D73DC94ADABD5A2310BE6156DABDDBFE15BE86D73B3D199119BEB2BF7D3DFBF21DBD580FB93D95B3D4BD692916BE88F4DD3D85FE063E715D73BE901BA6BECE010BBED2B53EBB4B8691BC47FE07BD1F2F8B3DD6B1973D883CBB3D57C990BC35AE733DEB47FE3DF13492BCC797FEBD7E82E7BD799BF9BD1342503CD98D00BE46D8363E5F901E3D02CE273E7115323E2B8DA13D962E0F3ED3FC953DE0E2453E24673FBEF3B83ABEE3AFDABD2AA2253E8FE557BEA2E9B63D5666873D9FF241BE67B8F8BC9102953E9E93853E269B853C84852B3E8A72E9BD95A131BDA411023BB3850E3EB82EE9BD395A1A3D596708BEEF653C3EDC348EBE18CF993DDFF5113D2F1A0D3D75D9013EEC2847BCC42A58BAF96E2B3E98BD353E8A803FBC5B7095BD5AD6D4BDA26E39BC9C88073D0FC8B93D3C8012BE50B27E3DAC5453BC7A3769BED3773CBE42BBB63CDF81ECBDDBF534BE87BDBCBD9EF0143D00C86FBD458730BE7AF5E7BD0EAAAC3D967A7FBEB9FB06BE91CF8BBE370E3A3DE1BDC5BED742083EACD32A3E8BCD8ABC59F2CDBC9866C03D492D193DDB61063EE9E5033D2F4BAFBDB603FEBDDF23AE3CBE369EBE1C9F1D3E5FDB29BE3B85F6BD39C4C03D5B08A5BD9A55453DA0B0383D9D3973BE93767B3A72A2403E3272A93D2892EC3BC29C923DE2DD9C3D4B0CF2BDCC840D3DB024043E221C74BEB045A0BDF6A654BED1C6CEBD89E54FBE61EB403D7510833EE85447BE2D5CA4BEC39DA43D633A12BCD59D583D97D37A3D2F77083E2B2ABBBCDC2D163D5D998A3DDC92913D4A35A13D921D193E6AE4C2BDE11EDCBD042332BE97687D3E7ADCADBC82828CBEAAC6B03D900D33BE1A71C43D57B6C83DEAE3AF3DFB5B90BCC3B7C4BD0B7A873D5BAD03BE5CA771BE1642BFBD9A0A263E7BBEB8BCDB9C733EF50750BE826623BEF08061BEAB0C453D783F433ED02E82BDA8792BBE5FAE1EBDB7C7C53B9FDF46BD34E20CBD5D9D40BD7C30913EF0F7A93D5BDB1A3CA8DF54BBC56DC23DAE0A443DFC3E3ABD2CAE97BDB6AE823D7E359F3D534392BD9CB89F3D696B97BDDF79C2BEF58F3FBE6AA4D33CDA887F3E518D04BE224325BCF42F34BD900DECBB10C2D23D9B0AC23E701773BDEB27443EAFC6B03DF9243B3E9BE4383E1D9CCCBC5994B23E9702AABC8193AFBD2CBD0C3E3E9CA53DB9C0D23C350BB3BEE3520CBE46C2BCBC7D5571BE72431C3ED7BA18BE68E5AABDB2022D3E14F8A1BD910F3D3D8C4B2EBD1A7E94BEDB6C763D50E7393C0C4E04BE132D9BBCE1E3903CABA28C3E1B8914BD339E53BE9EA4ECBD71AAA3399491CFBB36C5E73DDF69343D69963D3ED94C833DF769A53D68290CBEE79F23BE54D9033D2B7186BE8F824B3E8308E1BD8F4CF7BD2D4BB73DBE540DBE089C233EB0050A3DD31486BC5C2D1FBD3F97B53D22187ABD6AF283BDF87B9E3EBBA68E3D770542BE6B129EBD51C0D0BB834293BEC5C6783E780728BB9BEE79BC1E81203B13471EBE599159BE8006813D07901E3E17A416BEEFB795BD7DAD35BEF32B753D8941383D946B52BEC4AB91BDA8279D3DE26192BDA8D1C63D04411B3E455F233D5F69263EEA0B143E7EC38FBEB923E8BC5E34C1BD782F77BE17555ABEC749323EB52B633CFEFF4B3E8F3EFB3D38D7B4BD02351CBD0F3BC0BB76EDC5BD715D0EBD79C793BAB7BD353D40C269BC0B6CFE3CBB778DBD7C0A4C3DF8C2173EE970A6BD5EA3313E211D58BB4F814D3D56E40A3D88FC4CBEF9AE293DA982803DE14B35BEE8432E3E31E3013CA377283E113756BB4B503A3EDACE893E88DFB63C94CA6B3E7A122D3E7453F33DE80D7EBD0A2A233E6042CB3BCC5A1E3ED72D2ABE3BCC00BD798E05BE5543ABBDE9274BBD9BEB903EFD38F83D01112A3E5A6C683D5C0786BD0378DEBBD69A21BE08E5163E754385BEF2A4CEBBD954E43DF5E5543D19C037BE19514B3E8A07A6BD6FEBCC3DF9CAD4BDE70970BE565A413E943C473DFC16A13CE586A53DF8A0AA3D47A2E7BD983F6DBD9BAD193EF2DB30BE513CA63D83E9AD3D5BD13BBE077259BD5DBF813EDCA3B3BDC969313EE38B4ABDA07B2B3E18E5233D7349633C920764BE6AE502BE092A1BBE09E1B03D03B4DBBDE472663ECF154E3EEF934EBE46A10FBE8DB6E83D63FC5E3E13100D3C45572F3D2E9593BECC138FBECF8F9D3C1431AF3DCB031A3E436615BE7E6C7BBCC2AFCBBD227B813EFA1AEBBCE5A1A1BD384381BD4F81BFBDC6B1C23E00BF63BEAB31F7BC51D2103E3B16A7BCBA2B92BD5447793D9246273C7F08CCBBA511253E3938C63D08CFEF3D12B406BDD82491BDF735ACBC316A41BD54A1683E80151DBE940366BDCA0ACFBDBF620E3EE3EE41BB8D42D1BD9CF26C3EAE9FB93DCE3DB9BD412CAD3D37E1003EF9123DBD2B5533BD191B833D443F353D16B06F3E123EEFBD685EA83D56EF223E58BC453D3F848F3D66DF303EA4001C3EB294623E737CD43D561FCBBD4F0B503DBC48B13DFC5B2E3E1603453D3B8C2D3EB9E0193DB9A5AFBD38AD213C619A4BBEF87B923DE4636F3E0BFB5CBEF61310BDFAC88EBDD9B2573EF35575BDA5E849BD67FD713D6ED88DBE8B4041BE433EA0BD85EDB6BD19069C3DFE3C30BC51C400BE47982BBD9A831ABE27BE643D3FC542BEA16F473A44A4CB3D161C86BEA3C4003E5178A53D95B19D3E8759A9BEC1E6EFBEE9DFDA3D967A803DFE38A5BD96342BBD26154B3CE2E83ABDC2C5863EB2620B3DB61CB33D730B3E3EA97B1D3E097537BAE61F373E59A324BEB6DA143EBDD5463DE2571FBD59EA39BC3410B0BC2F750A3E6624F7BC60CE943DDD4303BE10A8A0BD40855DBE2BDF613C84A1EC3D927E3DBED09A2A3DE91001BE71574F3E6E9E8C3C0BFF84BD8E4D71BDCB04133D93C91C3DDC1DA73D57EB623D291905BE30CF183DDE5BB03DDC984B3E866C16BE16D9853D93CE12BE86D9D63C555271BE5DC0E5BDA37A853D73A4823DEEA4CF3D5CD3873D63B87BBD3B1471BDD7FD60BDA0FA073D6FDEC13DBF3F3BBE4BEE903E3B51153C508677BDFB6F87BEE640423C47F7A7BD0B6B283E7C9BD23DCBEC543E36A011BEF76D023E9D248F3E943215BE14A1903DD98496BD3132243D3731153DF3E3943D63BE9CBC5B61EF3C8FB60DBE42F7DC3C1137E43C921BFDBD78040B3E1B55DABDF454A1BD27C99A3DC7B6F8BCBCBACFBDAEAF443E7E93B3BC61CB50BCC1F5AD3D0EA70DBE0DB0CB3E77BF263EE8BE15BB9645603D0D44643E952FB03D56FFC6BD89ADFF3DE9A62EBE178EE8BC60233DBE198AEE3DF02C4F3E7919BCBD24B79FBECF8530BE2276223D64BF203DDB086C3E2B98AF3DEDFB0C3EE3C9273E0B4B463CC0E9F43DD668CE3D059CA73DC1F8EABD9C046F3E750BBDBB5926CBBC1C835BBEB2DE0BBB5ACCDDBD780E953E9A4E33BD358C9F3DE0D9303E336FA3BD70A0F63DAEC440BE95A3963DAE3B303E3CD779BA2D0F093D169B28BECA568ABCD400703D50D3943E93990CBD7DDAC0BD60E91EBE4706B9BDF51B823D8A23773E7D6537BD1930B9BEB982BEBD6C8B303E0005763EE430FEBDD33B0DBD21B44FBE017FF63DF2649F3D1CAD5BBE7E5A2C3EE6C97A3EAB5A87BD56BFB33DB1DB4C3E2B5318BBEA53D93DFE405D3D6A48163DF232E63D685AA93D124712BE5DBAD83CCE15093EB523663D765F7F3D33CC433DCB6552BD0A87F03D0C23E4BBD87C5B3D19F58FBE831C103ED3B433BE83AB1A3DB203CFBDA438423E271B81BED064BDBCD623A4BDA1EF04BED3D8043E4C8DA83C77D985BA4D18793B686AD3BDC0C22ABE3257733DCA501E3D7CB51DBDBD51853E31D6F9BD36061BBE4AA54A3EC45F163E1EE8083E132BB6BCC37784BDB945B5BECC20153E09E9983DFE5BC4BC615199BE2084D0BCAEDDEEBB95F8A7BE52429B3ED6CFA3BDAE5CD1BD4650A03D42E4B8BC245F0B3C0C4CB2BC4326803DAA4C843C9B7562BD04C8B03D7C1DE83D1A1E983E3DADB6BA1BCB5DBD71D10DBE9BF8093EDEDB5E3E4A1A44BDABF3303E8A5526BE6EFE25BEEEF18CBD72FF8D3DF1E415BCFF6235BE2451433E47FF21BE31BD46BEFBDA6ABE7853AE3DE63681BD31372EBDB61D663D7BE986BEDD760C3E5A4E053CCB572DBE33880FBD6CE62D3EFE35D73AD06EB13C9716263DD6E527BDC55F383D05A811BEAD4BE73C72D5A63DE08324BE16713E3E3747263EB3C9A03DC8B041BDB68BFBBD1467AEBD1D4670BE3992E03C95844F3E1F4200BE963708BD8DA2D93DE76119BED61F5CBB9B24AABEC972633D02FCAFBCD65762BE5746243D858CB13D62BB54BED51BABBCD5342E3E1846373E9E29DB3CC5DF0D3A2F0CE0BC4DA87D3D36FE92BC8C9D393E6F11463D3246B0BD412C47BEE8B4B33DF85D003EDCC311BE4195B33DE6F16FBDAACD833D9FFB053ED97B4C3C5205C4BD0112F1BDCDA3093E774BFABDD828FA3D8F5080BE1165A4BD7FBCF8BCD7696E3DC08ED63D140E523D159D85BCA5E12DBDFAAA97BD0C0B05BE25C56ABD9E6D98BD07DA693DAB2C32BD3EBA9BBC3CA62D37692CAF3E52A95A3CF65D06BE",
      torch_tensor_56_torch.float32_1: "0x04000000931741BE47F9FA3D1DA9BC3D66EB93BED8248FBE7A85383E68C128BE6E5C0A3E011B64BE64408E3E9BDF813EA74C61BCAC95C8BD6A1690BE256B62BE51F245BE281C04BE2DC37E3D346803BE35794A3EFD67903D513B603E80193ABCFF4C123E095C4B3EFC7695BE81F1763C4CF2E33DE7448B3E765C81BEECB5153EADDF3C3EC160463E4B98973EEFBF663E0257153EAD63973E3A03D8BCE15E5C3ECC9D863EE483E7BDC3C08D3E89B6D23D65A73BBE77B095BEAADF0BBD7981D8BD7C532EBE1578003E006BAC3CAA1FE2BDDC808F3E9C2425BE345E9F3C14E5E0BDD1597DBE",
      torch_tensor_56_32_torch.float32_1: "0x0400000072E52E3E8F0FD53D3E2BA4BE774D993E358E123C2B9AD13E4E9F84BEB65754BEE826C03DF259A6BDD802A13DC766D9BDDD39123EFCC5BB3D45F3C03DFA3BA53E0C858ABDE2CE193EBF27EB3DAD93243EDC85F7BD021095BD815F323E6011B3BE63B1403DE2AA5E3DDF5E6C3E11DA9C3C2966A3BCBA848CBED7CF7B3C1348243ED0FF203E20DF9C3DEDF1F7BECA812C3EF487A53D5F95BB3E928698BCCCCD99BC4B0171BEDA72A6BE8EA74BBEC8EE45BB4743843D754521BDAB018A3EACD844BE21BAB03D552FBBBDDDA913BEF1BF343C353BAA3E7F5F7ABEFB42983DECC1F13DD45932BEEA4AA9BDDDDE83BEB72DE13C1BF6ACBD11D8273ECE94EFBD2F78D43DD2358BBEEF2987BEF56D04BD5B67FC3D62D7D53BF84B2EBED37CFFBBE8ED70BEF9B5AE3D9CE12D3E0A117B3EF7E8603E1AB5743EFE9468BD4D64B23D4E786A3D660F1ABD96EB5CBE1228D13DC2D7B2BDA677C0BA7819403DEF95443D4446063E0B1311BEBC47FCBB4105BDBD4ACE37BE57011DBEA13E39BE95E20D3E75D84E3ED43EF7BB4370C53EE844C13CADDC1D3C032E99BD78C24A3D7737D4BD7F7C8B3ED65A8ABDADC4233E34261FBE94BCB73E8E9C683E8872B83D0524993DA6DA9E3DDC79E3BCFFBB60BD0DE8983C371CA03D29B68BBE8EFE05BEEBA4F5BD333E903E9219DF3A942890BD689ED83E444327BEEB826B3DD0BC72BCFCCAAEBD2046FA3D2A438ABEC2CE71BE243B0A3DED1866BE370FDE3B293EB7BE9A4F3EBB9FA9A93D7E88153E75FDC63E8FD7943D33E16FBE9CE5493E750847BED3481BBD7C9535BEB8616E3E049F923D74F05F3EB6E8B93E74E577BE22C6593EF53B84BD91DF1CBE69336ABE048076BD6E8F82BE8C7C933D1668A83E3572B73DE27713BE2E37EBBD656804BCCC7E56BEE9FA803DD765873EF26350BD1C5E52BEBD9C333D27B093BBA75F45BE9C54F3BD5E01C83DE51C9B3D2C50BFBCC44D3E3E0B9619BDF243133EBA3E8C3D50C6093EF8009C3D7A70113EF112FFBDD285343D62AF26BE9934B73D004CA43D4799203E5CAD6CBD2B38873DC39460BEC9F430BE9C9479BE38AFA9BEACC73A3D82DE3ABE3C27F23DDA7E34BE05DF223DED59B9BEAA2D24BD8617D53C7F93713E64AF213E35A4FD3E28B10C3EF4A07C3D650CD4BD78C72B3D59D4D03EB1909DBDE9A84F3ECEF91E3E9FE4E2BDB0F0A7BD2AF83E3E484FF9BD530E6DBEEE6CD53E3F1F09BF2788BD3E71AFAF3AC8A2273E549339BCA5808EBEC2069BBD68E607BDC63E173EFBF7433DA84A4A3ED2A5A83DCF5F7B3E1241B9BC6EF0193EFF34E9BDD2E8913E2AD225BDAC4E693C58D9EBBE9196E8BDFFA04FBEC45C1A3EF6E602BE350CB6BD1AD1C4BDB66736BBF34648BE01C29A3E9869893C92C6A03C6AEA2E3E2F9237BD3C2F853CC9C5143E6F1C5C3E97B6D7BDDDFD8E3D6EFDA23E3FD226BE9B229BBED0C8F53D4D599ABD446737BCEAFB923E58FDF0BD7F2C0E3E1C5B86BE660049BD74FB4A3EBA370DBE8AAF793DDB209ABD4FBDC7BD48ECD73D40EC0CBDE1B9413E36DE283EBADB35BEE2D4443E46A82B3D4A27D33E254A25BB4D1D863E92AEA7BC2825023F5FE17CBDF93D83BD23EA2ABD6A1A80BD69F963BE3A8A7FBDC39012BE032F733E2463C13CCF169F3C1E17C83E0B117ABDC9C32FBE2A14F83E7A1D433E2921853EE6F017BCA2C07BBD4C4788BD3B59BABEF913C73DA04B7F3E52C471BD6700593D84A784BE9AB24DBE29CDE0BDCAD149BCBCE2C03D8FE7D5BDC1BEB6BD62C49F3D1688E4BD65C74FBD503CEABDED0419BE1F7A04BE810A1A3D7E7CC63E12028FBEA43436BE6006713DA904913E44BF5E3DB3648C3C58E1893ED1E01ABE762590BE0EA4B3BEA21C3DBE1FCA553E56F4093EB4137FBE664DEBBD80ED673DA8178A3E653A85BEDB6AA93D53C4773EE75D3CBD7916613E83CDED3CDCB9803EB2819CBB787332BE747A24BD7A1EE03DCE040C3E88DAA53D8CCFF7BD0055973E360C00BEEAE65C3E771F98BE4C97C9BDB8840E3D2D7D76BEF04280BC8DC3FF3DC04E3CBE13AF8DBE61EB8FBE2129203EE5F89EBD4FDAE5BD71B22A3D1CE91BBEA150E93D19D687BDF5C9C83DD82B463C5CEEAB3CCAB69C3EB665B1BB76B41FBE137A19BFF236FD3D71D6763EA787173E8E16A63D0C1303BEA1C830BE431B1E3DBE47853E1F21893CE50121BE10568E3E684BF63D59128DBEB6E414BD777FAFBC7F6A363E9005573E635A1A3C2B1BECBD8A6A8DBCCCE2ADBD4B241ABED5B0243E395C173E953676BD819F363E992A20BEA84FD13E374F18BC6021C03C47C622BE7296D93D553F3BBE6D0D623E7D0643BDBEC135BE922E73BE2479CBBEE596823EB0D6F2BD7B8904BDA20982BD95D07A3E41F9CDBECB5FC0BDB2878B3D78C498BD7801DB3DFAF9C93DACCA86BE264D263E6C62693E56F1C2BCBC9E79BD7572763ECB921EBEF6889F3EC921263D4B0C8DBDCB66293EB86F283E484DA73D316BB43E8C0876BE73FDCA3EA2BD823DD9221F3EAA2FC9BDAA63F3BDCE2AA8BD70E8E9BC33CD953D773727BE3D6AD53D9E36023EDAEA263EC71B04BE1818343B56D9B93DC15AADBD33FB49BD35D03B3EE941F33D82AEA43EAD74B03E813E46BEAB79503ECDE6D03EF2A273BE054DF43D3E3E813E68BE20BD67F66DBE81D813BEE494F3BDAD37AE3C3F8ACD3DF0B45D3E9A3B273E17B4F0BDC79053BE19534BBE11601DBEF7B7E43DCE26893E055018BE0379E93D91268BBC4789C2BDF31B8A3D3616D33D07EF2E3A1677803ED93012BEE35385BE830B443EC4A9F13D46AFC33D4F3B50BE3D4E3FBE0219243EBC35B9BD4D4B1EBDCDFC34BD17F2453DB6992F3D950D43BD9047B6BD6DA3A2BCD54B92BD5DEA74BE88DB09BE12C13A3E005E563EE75A283E8EB972BECC0A873DA633953D5497193EAC6D37BD5CFA82BD9783243C41EE27BE5DE4CFBD5EB4DB3E99EFF3BB1D3E753E12C1873E6AF772BEBC04653EE9C0803D403E4EBD91EB633EE2C0C03E2492033EA735673D06844A3E50993C3EAE0D193F929113BE930E9F3DA94D76BE3DC5283D090EBD3DA81D7EBC5AEDD5396F5A69BCF670E2BE2442AD3E8208893E50FF113D4A7BBFBE369ED33CAF6A273E81F2A73D4F3CC53EF6F232B9CD95233C34866BBE834A63BECB78D63D5A7EF83C55CA45BD62AE6B3E865F9BBCB51321BED6DA333EBB9CCEBD37F45E3EAFFBC9BDA6D2BDBD2D6BCC3D31B0A33E7E37F83DF678573D44C20DBE3EE8A3BE34C8A83C4EBCEF3DE06CEBBC068660BED81CF53D3964CDBDAE39A5BD2C5B163EE5F9983DD2F75F3E3104A4BC4712ECBDCE6999BD2A180A3E1E62CBBD9A07C63D306CA3BDEAF8143D9D0BF8BDFECF533E76DAFFBD099C3BBEC8ADAE3E228707BEB23B753B9265FE3D828550BEF69B26BE0D7E34BE929BC0BD14F7AC3AE2B2193EEEAEB13CCF864FBE1400553C8E59FD3D00BD973DCF717EBE77FFB3BC253F803D7161413ED21C65BEFE5B0F3EFD4FC3BE567A7B3EE361533B32418BBD744867BE2B0BC1BDE22DADBEE4E288BEA63FBF3CC302083DCF0A693E9B3FC63EE34B34BDBC42263C51BA89BEA9C5C1BD2189973CE4BF01BE29B3AABEEA39693E40F8753EC60FECBCFAEE6CBC1E984FBD96B9A03E1B4397BCCDC1B4BDFE86813DAD2A9ABC44C7863CB83DC0BE34F972BE19F98ABE8C782DBE5A6E24BE2840A43D10F0F8BDC1381E3D47881ABE083D87BE5F2B3ABE4C84E93DB0A5CA3D127C2A3C84F453BBA2DD103D700555BD7F6020BE21121E3D8BDF2BBE17CC7FBEFFE16CBEC416853C0D810FBE94FA3ABC04E0E83DA170B03EB19482BE55A5E93ECEEC8DBE5F85FE3CF28756BEDD89373EE34246BE9AD6D33E9444A93E9DF568BE2DF1973DD8B964BE24FD7B3E5A4A75BEB3D9B93D10DCC83C8B28243D6FB4053ED97E8ABE6A38A23E37C660BD963EE4BC9E2C32BEDDB456BEBD52E5BD94DDCEBEAF900ABDF91253BDE7CCF83DA0201D3EEE940FBE5EB9A1BE6319893E455B583D6D4919BE8FE68BBCF74B943DCFDA943EECA9153CD350473EFC41EC3C26E2E0BD355A38BE9DCC93BCB32D20BD87048FBE6E4E6ABEAFC8DABD14149F3D41552F3E51C2943E0D1DF23C7579813C6173393E040243BDBA64B03DA16154BEDBA596BC9A8AD33D933A48BE3EB0913EB5E0073EB0431EBE191B10BDC5706D3E5D08193E50F89ABE32CAF3BDE5F74CBE6134B13E8D7FF5BC06678ABEC949473EDA03CCBE6E7A49BED827923E4F69F53DFA58AF3E5F1973BE3B74453DC239DF3EA98C0FBE64E53F3E70CA83BD5864A53D193ECD3EE286923D77DA51BD667083BC539A20BED675FABDE400B2BEC935CCBD5E540FBEC9B5C13CC44B203E36E06CBD3716563D9410073D8CBC31BE6FABA43E111609BE2F031F3E2AC5ACBEAF42953CDFE5AABE63FD2F3EE8F1D9BD60BD91BED039AFBDD92F9F3D10DAD73BF010CF3E043339BE9BDA223CA87203BE6685243E355E113EE407A3BEEDD95F3E83AFCCBD89E3BB3D8CEC893DED75153D8F567DBE253F063E5CC636BE988262BE86EF783E39C9BD3E241C9D3C2BF9F9BC3AFA87BBF414E4BD53C710BB2A801FBDC9AA573EEC87A1BE0B36223E093FFE3D45305DBE1BE2163E0D9D95BDE19384BED984B13D7F8D31BDF210E5BD873ADE3DCC9F7D3E6F60333D352A43BDDADAFD3E8EC72C3E32B4F3BD2C07653EDC300B3E42922B3ED2AA763C7AAA5BBECC6BB7BAAC22833E2CDD03BEAD97BABD336EC1BDE6FA26BE41A7BA3DE1B1093E8F79BE3E4CA56EBE2E5B9ABDDB66713D6B6B363ED00FFE3D58FC303CAA8F113E40408ABECAA15C3E23C0D23DD46CF63C678343BE72BD83BEBE3E3DBDEC6D263E972F6BBE3982393DF9D1A6BEE76F6F3EB34B803E2FF644BD0868BFBE511AEABE95DF113EACF5FEBDF4286D3DC1AC403DB00055BD9ABA823D9CFE52BE09F7A73E304550BEA69239BE2110593E79CF9C3E0AEBA0BED79117BE09C31A3D811A6ABDCF020DBE5EF8B7BDA36942BE0546AE3E4BA1A43D0D3766BE1B79233E751F34BEAEA9C1BDCF3DBDBD4786263E11D58ABDEDC7FE3D54696CBE93D8F7BBC17EF2BDF44739BD242938BEB63E5A3E22248BBC1E83003EEABD9FBD8E7141BDFD9BB8BEB8A8813EDC59AABDD3A2183F685FFC3DF245BBBE723E0DBE679529BB204A273EC19F9F3EF00EDF3D51AB03BEE8E5683E9A3C20BD0C4F823E35C21EBCFEDC60BEB88C18BE28B2423E4A50F03D2A834DBC5B7C54BEE7B3C5BC60B357BEB47F74BE86FFFBBDED86A13C3454503D91E4DBBDEC24E63DE7F3EFBD3448AB3C91152F3E5829A1BD383A753D15C7883E200D843CBBEA84BD80EC603DB9A580BEBAC0153CC719373E5270393E17AC5EBCD69A73BE26B2003D8C01A8BEBF683FBC204746BE5730C0BC3651ADBD7A756EBEDD5E73BCEB83B23CFC9B0B3F1EFE75BEFA1F8A3E1D36FCBD7928963E163C82BD4C2B513DE76334BE48F9A13DCB4824BC43DA123E96AD683E937D243EF3BCA73DC975C0BD1CFEF53D439D7C3E64B03CBE901EBB3DFEF98B3C7A12803CD46AA83D9B568FBDAAA64E3E7B1E14BDCD7D9DBD2B641D3E5A1192BD03C6CB3DA6EC713DAE5D8F3E6143B5BD74EEDA3DA52706BE123121BD27E5B03DE6724ABC7F3EE1BD0D4D0EBECC2D40BD5A3B75BEAF9E04BFD0477DBD7CAC7B3ED3A562BDDF6B903E2B49A5BE65F5153EAC286E3E399FEE3DA2FDB03CE761DEBE190304BC500E05BEA3EFD0BB24EC8B3EF4066CBE0346773E1B50DB3D0A138E3E4CF3573E936C4C3E8A109CBB6239C1BDF19B7B3D65BD67BDB62C803E57B92CBEDBACACBCE699C23D5F6ED53E3CE51F3EA8FD2E3E4B9EE43C5553753D7412903E1716493D03B3893E6009C73DBE2CE33D1072713E51C02B3ED0506DBE06289DBDAECB00BEE75FAEBD345410BE403D533EE9154DBDA2A3E83D6E94D63C57DBA4BEB09E5BBD2F38F7BDCCB76EBEFEFA823DF18CE2BE52C02FBE3484893DCDD09E3EABE586BE0B6AB2BDC44AD23CDCDEB23CC99961BC7D3390BED261B0BDDF8912BE3D60A5BC7A0807BE4CF46CBEB2FD45BEF5D4E3BD5E52373E7E51EC3E119CA9BD0DEF90BEDE0292BDF3AA3EBEBFCA9C3E444EDE3C07DA0EBE9F5F67BE38DECF3E56C4A3BDD8CB71BE1EC6833E158CAABE333299BD0CD4F1BD0AB706BF641AA5BDAD2CBDBE23E07BBEBA5F23BDC6473E3E7040323D3F36803CC9517DBD2F7B943D161E53BD4F8DB2BE79928CBE0A2422BEA8EC413DC213B23E660E54BEF8F8743E774B15BEA700053E1508793D97C1463D61CD8BBE583CEB3D236905BEB27671BDAAC5973EED42383E0EB8B1BD6020EEBDB83ABABD3739A53E199DAD3DBC28E0BD45A182BE9A5CAD3E020E10BD696F7BBDB800E23DCE6D463D4263DEBDEA114A3B7E82DBBD7E5184BE5949323DA658913DDE9D31BEEDCEFBBD641B9A3DF32F873C460FECBD0BB9FFBC4B6701BEC5E3033D64C70EBEA8BBC2BCC1A5A0BEBDD2683D63663A3EA3C206BE91B4E63E0837033C0816AE3B663B2BBE5C1EB1BEB0CA44BE5448133C0D1942BE298D333E110DE33D43FA25BE528E2B3DE31B4ABD44447A3DB76B7D3DB5A3AF3D6660B43CD0E7B3BACB1CABBDDE93103E802C7A3DE8D7983E5E3904BEBBA3123ECCD60A3B4B6435BEC98758BD508796BCA769493C852FC6BEA6D5873EB7BBCB3DB27B4B3E48DE2CBEE246613CC7A10EBB0D4F97BD2CF8CABD908B3D3E006CAD3E7A2FB7BD7221863D70D839BE80C09E3E322A9F3C613A8CBDAA8E943DD07FB4BE25D466BC002BA63D85FAE23C5BE3033D20A2903D9EEBD2BC1CBD47395DCE0BBE58EC233E79FEB0BD40737BBE0AB6533EEB136DBE4D3392BE03634BBD2AF7863DB0E0693DC06CF8BC661EB8BD767FB9BEB7EE0B3EB9D26D3D417960BE651E20BEA27B973E39D292BE263D61BDF83DDD3D71CCA53EE40005BC0C7E613D4C62C9BDA35D2ABD5C35F9BE6C49A73DD5460A3D34DDBABD1EF9A1BDCE4C00BCE99C25BE93BF1CBE019F03BE327508BD04F7B3BD7E49C03EAE1EE63C17050F3C3A25D7BC11014D3E9535783E56D3363C543225BE3EAB18BE2339ADBC72DDD83EB1774FBDEE5895BDF78522BCF7460F3DD258143E94334A3E46AD853A3E22B13DFF65E3BC2F0641BDD639D93DC53A6C3DE80C82BE0C95863D38C8ECBDAA69403D81FD773D80BA4D3EF98E8B3E02C1D1BDDF960A3EF895BBBD8D5E1C3E181912BD1547F53D99BD84BD706FE73C04B7D4BE6351163E78FE6FBEE49C533EBC34993EB9035FBE59DAF3BD222549BD31ED223E1D4B353D99E9F3BD2102133E716962BBEB0C953EE6A9D0BD65F27B3DA403F03DCF6153BE1503F2BD5C0750BEB31BA03D85CEA23D990028BE0DA7AA3B0085C43D6E701CBD854AE8BEB4158CBD8C35B43BDA0D6D3E13760CBE6739D13D68241ABEDD5A35BE352549BD24EB1D3ED3B8F4BC7CAD263EA276BABD0DC313BECE30C8BEF3DFA0BD433ABCBE2230F1BDBA72433E7A10583C954D2E3EA4C424BE1652C13DB1140EBEDDA1D1BD057D5A3DC7EBBDBE5F0816BEBD81633E3E91333E6685E73C6E9DBABA8E65E7BD53C1B1BDA33E3C3D095AF73C6081CCBDD807D9BD111A08BE0C4593BAAC39D4BDE7D3ADBD3057163C03B93E3D0E8D6EBDC75BF7BDFB31E33A9847473A7D0A11BE10DE083F9E7494BEAA82A5BE9E29653D54A2DC3DDAD078BE59ADAA3D652B2FBE8BF2CA3DD62EF33CEDC36EBDED91123E25331ABED4DFC1BDE68380BE63083FBE17B7A43DFF68093EE03B89BEEBE37D3E5C249A3D196DC83A6D3969BD0B67E93C88FACE3E4CB7A4BDC59A6A3E190704BCF3A1EE3C0D6E2F3DBDE5773E4E49C0BDCEDAB23D676FF6BDED4AE03E59EFD93DE8D7713EF2181FBDC50B333D67E0393DB18758BE32BA263DDE3A83BD19D29A3D777DC0BE3EF458BEDAB7963E734E0CBE29B86D3E72B94DBE3943D8BE786E08BE8514163C92455D3DEAF9693ED27D0FBEA51FE1BCF360F4BE0F4A3A3EF0E5E2BD6C16ACBBB28C8BBE179D55BD0359E3BDFC37513E046547BDFAE789BE5842B23DAD87CABDA3E1D13D2A049F3D63BDAABCCFC502BE429D44BE99D9B2BDBB6DD13DCA944B3EE391AFBE7291C5BC15A8DEBC047F12BEFDA5A1BD17FC1F3EBCDFD23D24C5103E0546033CC49CAC3D733B1F3DC0587A3D753300BED7C51A3E7F65DDBC7A4E023D3078843C3E7ECABD46ED1D3E05A7DD3E35E99D3E160D8DBC444E853E7895B7BE87CB07BDFA059C3EADB28D3DF2A7D3BD7AD2E93D0E1DC0BCE5A9BFBD2591BCBE93E6463EA5820EBE0B27EC3C8B4B583EEED907BE9843713D96F80B3E1C89A6BE2D919F3EBFA38FBD7887403E08A347BD45E81E3EFB95BCBE7E6CD53B58B760BC51311BBE5CFE013EB76E003E0823763DB27DE5BC0845B73C8FD0493E30FD13BE713D0D3E9EB2CBBDA99B05BE57AE253E7A464ABE054286BDC50A53BC0030193E6C82AF3C6189B43DF03E293EB9CD11BE2BE823BE0B19303D405D10BEA5AEC63D5630C43D213DDBBD1EBC193E9BC6B93E191D0D3E45AF5FBDF52345BD1A8A133EBECB0F3C9C47FCBD56D9E03C472B77BEB8180B3E43E5DABD7782D4BC17EFA63E5CF707BE60868BBE8C4B143D62348E3D81093CBE7BB1A83D5A020DBEE4B8083EA6787DBE7BAB81BE87E9AABDAAF7103EF21F723D26FD74BE94BA7F3E8576CEBC0CF6B73D2C003CBD503B463DE49105BC087411BE7BB626BD8CB309BE010A3BBE59B4C6BD75A60D3E9CDAC73EB0C05C3D916FC1BD50F40B3E62EAB33DDD2F3BBE7701A9BEFCFDC9BD8616843EDD0FC3BDF6A6BBBEDB5EAF3E204A703EA66967BCCFFA4B3DD4313ABC0B14683BAF34803EAA3E073E2579873E296B3D3E1C1D4EBDE86DFB3DCCA87CBD4C8C58BE8D6F61BD543B823DBDCFBEBD1E65833ECBA5153D94C3D7BEF91F8BBCF33011BE9B6AA4BEBDD5583EC490E73D5FB6CB3D7489EE3DA66B193DC0533CBE3E5CAD3EC931093EE056363E7B28CABC24D3F93C5E8E9BBD12B0ABBD5D7780BD7051ABBCD7E9BFBEBAA7D53D503654BE00505CBC00A74C3A64CAD73D04E909BE53299FBDBDDCF6BB633B033EF975CBBB7D1F77BEBDC584BEBEFE373E1D46C4BC635C6DBDC051843D38650FBEBA641F3E3020263DD08A22BEA49011BE0EF0DCBD41DA9D3D0490FCBD154F3FBDA9F23BBD46267CBE1F3507BE4F8328BCCF58043E283A09BE4F64383EEE642C3E89D59C3D41408C3E6217973D093F90B984C42C3CECF2C83ED5EFB63B76C1933E10D31ABCAFEF6D3DF7F72BBE9B4D94BEAD544FBE5530533E20E1A8BD22F24B3D6A96F8BDF4309CBD6001EB3E1792F6BD7196CA3D964F283E24B5B53DD292373E8EA0253DFE8D233E46901D3EABAD64BCB36B6FBE9CAA253DD8CD8C3B17F83EBE7FDD613E5DB1403D622888BD299434BCFF0AD0BBD8D6BA3BCC95C0BD565FC1BD90E575BE5AA70E3EC664CEBD3DE1463DCD2E5B3D79D07DBDC3D947BE9045733E6EF7073C284581BB0815E53DD4C433BD7C5634BE54E52EBC57462C3E925947BE258D5ABEF65C0C3E1B2B32BDBFFF96BBD5F76EBEC61D0C3ED085C33DE520933E69CAB63CB5FA44BE927AAD3EFDB15FBE4D97FABB884D2E3E325B8D3E6183B5BDB30001BED4CBA3BED945D93B2FB9C33C471C433CDAEA9FBD2DA291BEFEF4ADBE70CF983EF249D13D66050F3E2A6F4ABE462955BE0032A83E9BA2453D8C3C1F3EC25DF2BC40AE0E3EC8522E3CCECE83BD63C075BDFDB1823EC6DB9A3D14C24E3E027795BD24E2263EA7D1FB3E3D8152BEBABD0F3BD3A0B3BE553238BE5A46A03EA7E645BEAF8F183C8909713C532DB23E197C4DBE2FEFC23D558C913CD1D8F83CDE19D4BE1F703DBEFE32BC3C2C96DF3D83CE8DBDD946B63D1FF09A3C0CA4A33CCF52E43D3A50D93DDBD3703DAE03F83C9F6D943D55E691BED03733BD60B5273E9741643C72C8DABD1FC428BDF2C7C9BDB77E37BE2ED8E9BDA7B80BBE58A29B3C4516163EA4080BBE9571ED3D95B0103EEF51193D14FCE03DD0CB763D5BB710BEF97A3DBD594A56BE4F2A8E3CEB29943D86C50B3DD17680BCB8AD6CBD7C48F5BCF5A8153D066B443ED55ED3BD18F4863EE305AB3DFEB1893D8501BB3D6A8CE83D0409BC3EA3800C3E475E28BD",
      torch_tensor_32_torch.float32_16: "0x04000000F07E37BDE2FD0F3E151F6ABEBAEF7B3E05AE4F3E67DD90BD3A76DABDFD99B5BDF60A93BE2DE40FBECD14243A60D7113DDE6965BE84AD883E00ACAA3B67217E3B88CA963EF38E033E60F1B6BC27E27E3EB9F13C3E074E4EBD809D9F3D125C94BE99E8503E97E9433E807D923D1AEBF1BC77746CBEB1806F3EA558D3BDBC3973BE",
      torch_tensor_32_torch.float32_15: "0x04000000699F963F909EA03F1A70AA3F2686763F3DC2A53FD2E0953F6AEA473FDE6E4C3FC626113FEB3D343F6AAA143FB471713FA7E0783F2ECCA23FC2FEB83FECD3873F7D28623F4D69923F33C3B73F46FDAE3F5CAA023F10D2053F5A3B8C3FD47DA43F6A8BB43F5DCABD3F890C553FFA698E3FA005A93F5883853F6CADAF3F525B8B3F",
      torch_tensor_32_torch.float32_14: "0x04000000C5997CBE89AF65BE2554643EB49EB1BC6035983EC7B9B43D2A55013EE570DE3DD462FABC6E4390BE9A687A3B57DB8D3D93582A3E1A20403D7F3796BEA843A43DF4B8613CCDF4163C6A7FE63DBDF2973E48D21EBE70F638BEED04E23C77B963BEC04ABEBD688E16BE4AE10F3E1085143DA784933E7A8EE8BD8D51A13C08E120BE",
      torch_tensor_32_32_torch.float32_7: "0x04000000DF37BFBDC7F8F83C501679BE2A45213D6574673DDBC868BE8638DFBC651DC9BDB3781CBE10457DBEBF29E03BB26D62BE6973B13DAD30833E1EACC13CD5E9E83D82D025BD77767E3DB9B612BE7284B93D37312EBECFA8A9BDF43EFEBD1A05463DEB59F33D597888BD98BC823E84BCF3BD4FF844BD15396F3C991700BE6748E3BBDE6589BE4433B9BCB320323D4333CEBC3BECC03CCD48103E1129733DA76A353E17469A3D381E94BCDCFE6FBB32AD583D7440F73EC19B56BC30F2D53C14BB35BEC0814A3E44A8433EA401B33ECF34CF3E776CA53E4FA180BEBE21CB3B089E17BE092CA13D1C0D523D36E72B3EB1E7593EB926C4BDB9C4863E70D27DBE9EDA6F3EE12F7ABD046B88BEA024363EAB1C77BD085B05BE4BDF8FBD7AC0A9BEA2BDB5BD9762413D8A5E6C3D34AAF8BD3739813E087FCB3C04DE473E261B1A3E929289BD7B9831BE2F3E6EBE2BC7B53D1C5189BD98BE0BBBE74CF6BC72566BBDB0CF063E7660E6BB99ABB23D3BB40F3E076AA03EC6F62F3C5CFD1FBE551DE9BDFF3F3DBEECD780B9EE92963CDF8F99BD4B409C3E59EC15BC0F12A73E3CFE63BDA39383BE410BF4BD682C61BDA6A870BECF0825BDE4438A3E6177113DBEE87F3EB75B3BBEAE150D3EA83412BE99518DBC34E5D4BD75FCF1BE315125BEEE27343C7AF549BD21D769BE49864ABEA861093EF4E5763ECFA8ED3D5DB0BABC7EC7943CF8DD17BE1F89423EA71BC73DD86A84BC7E3296BDFDE098BD55D98BBD590F9DBD39F774BE19D3B83E91FE8CBD38901A3E137D623E9984C8BD3630C0BD536B6D3ED335533D71DCA0BE3F97473DC8DB473EFF7E853EB9ADAC3C94799FBEA7C7E33D38B14EBDC7ED763EEB76B23D53568EBD760DCC3D5DEC3B3EA09BCB3E156688BD7DE004BF9552003E486DEE3D3F1500BEDE7D583EADC2D0BD2CF4363E85ABE53ED0C3BABD11930CBD918E0F3D8054313E0E3D9ABEE53CD43D0508C6BD603EE83C7D3D32BD47A800BDB585C4BEDC9A403E36DA2E3D8D15CABC072BAE3E3A4BD53D171B993C679D23BEF43BA2BA9307AB3DB2B4183D481B6EBEF03090BEDEE6CE3E900075BEDA32E73DD3F749BE448D22BEB0C3CE3DFD65313EFBD4443E571A1EBE5C88C63E075A4ABDB5680FBCFD31913E8F806BBEEFA7F23D572C88BD2F4A543EC3130FBDE21F903D47F2CC3D5F99B5BDB1839F3BE9CDA43C365D96BE09CF76BCF87F073EB12E22BE65119ABE23F3673DDF9549BE21F82A3DCF053D3D79F53CBE78DE13BE4C56783E683C023EBBC11D3D65FD85BD6688F03DE77B05BEA86198BEE7AADEBBA8F426BED4E07F3E0A3AB9BE4153003EBD6EF13CC38F84BDE56D53BD1B04C93B5930303E39A593BEB06EE7BD50BD303D46A2663D33E1CD3D2041AFBD353B7FBDE647BABDAA6CD43ED85E44BDB5ED3FBD2511EBBD42E635BEC6FF013E6EB7D5BD8A4561BE007CD0BD9ED1ACBD6B36A23D4AEEDE3CD97B833DFE73443CCFCDBCBDA95F59BE9D487D3D53529D3DF7E78ABE6208983CC3F7003EAD6A99BD72AFB73D2FFE833D615D65BE15BE54BECF4ADFBD35CB8ABCA09C9C3E254DEEBB2CF7B63D0B0FA1BE00510E3E825F07BE85489DBDD668623E971279BD59BE2B3A3F8668BD2EF54E3E7BFBDABD618003BE77CCC73E68A20E3F839E46BDC1C600BE72D9D6BD98AA13BEA4A1793D4C18FC3DE22E98BD40D587BDC653FDBDB331FBBD685AF9BDC1F4F8BDA2105EBE811E91BE742B5B3D2873C5BC4E8B973ED244DB3DC5A4843D7111BEBDE612A03DAE4E5D3EB589263E5B34D13D42F124BE5743A23E2DA59C3B59299FBD89FF6ABE6452EABD869341BEF86108BEBC86FD3D6EC956BE237C95BD30686C3EE7A765BE6A6A81BEC2CFA1BE80933FBE4ACD6ABE0DEF043E2C3660BECEEA913EA1C580BE49E36D3DCFFB323E324E5BBEDD16DB3D2193CE3E4CCB00BE027A273E2B516DBECA71DC3D15BF243CD1297A3E44052BBE2AA606BE128103BE924C1EBE20488A3DEE76993D10629E3D233AAC3D3BE9C2BD39449FBEA51B4EBEC9AF9F3ED226E5BD1999C3BEDE1858BE723317BE87FD16BEAF6B94BE961D5FBEE322553DA2C59BBDEE7B053E5DC73DBE27511BBE8717BB3DF332763CAA59A63DC0F1D8BC12E0A6BE3AD54C3E0E844F3E3FAF4A3E1C66963D17E6083E87891C3EAE38793D932E4D3EAEC6853E343CF4BCF548103E8948F53DA276FF3C20C9163EC9865D3D443AF1BD791D053CA273ECBD2B02993DEC782D3E29F015BE202AA3BDA5BAF63CCBC7A6BE0FA2DD3C9DA3963E7502C1BD42175B3EE80DE53D79B93EBEDAFACC3E323E353E269D09BD4453EDB8ACFAD7BC6600F33DD60AE5BC8844673D016718BE62698E3E27EE633EE366D83D16B9FBBD6EE61ABD4E122CBD249BB93DBBAF473DCAEC073E2B909E3E41C9C3BD1EB84C3E9FB9A13D31A32DBE01AD953E11F6383E69270EBEA6990EBE062F8CBE4DEC3A3E4FC3483DFECDE7BD697167BDFD53AABDC29592BE004BC3BD9444E1BD0C53CF3D808E3ABE7CC303BE8576B93D2EA8D53EE721F1BDB4D9913EFF97C0BD5227C03D802580B995EC3A3D135B9B3E6B9815BE4143C13C8DF3EABDD0DE953D258BCA3DA03F143EDC62253E48A4523C8C7D3B3E6D95A3BC0DB534BE546DD03D568097BE7D7A04BEB93AF3BD36321F3D3D4B6FBC46BCACBEF32EAB3E6DD679BEF45A89BD6E2DC93C57E5503D42CCE9BD0F9093BC410977BEC2A406BE47DA69BEFF14DEBD5D64283E415A41BEAAFF1B3EB7FA873EE7F30C3D5D68D63DC4CC893ED47B87BDE7D0393DC36AC93BF481023D674B4F3ECDA0B8BDA638A7BC8BA1BB3EBC6D6F3E5CFFA83D14F9B8BE2F2535BEFC210F3D57792F3E2646F9BE66FEC8BE7CB0223EC806FE3D4DCBAF3D22DF793DE5645BBEBF6E54BD8447093E2AFF913DB5F674BEA913B53D9E824FBEEF9DD2BC9262B2BE50ED273CC0B160BC3538B03D264AE93CBF05163E57D35CBD686ED4BD36B502BE040CC9BD376887BCF98A8A3D2544A8BD0B543D3E19F440BEC5DD7DBE17466BBE453A6B3C18B6E73D7DF83D3D8D7DBDBD402ACA3D525B9A3B79CC44BE2AEB4DBC8374D93DEAC3633D6ADBD03D9179863D1C7A3ABCD151E83D4D53913E4241813E409F95BEE49498BE14BE81BD0FFC00BED8D656BE0186523C140897BB033076BE42B83EBE63AAE4BD1BB1D13DB01DBC3E8F033BBE966408BE1DEB35BEA60E98BEED4B283D496DA43DD1C40A3D58F8383E2463E53D611895BD4D38593DFEF3B63B3FFD85BE7CD7963C57F5CC3D8045043EF9F4253E9132BE3A54F83D3DCF468CBD05F49BBE2FCA9D3E7D309EBD0A2FB33DAA118ABE7BB7D13DBF47533EDE0E553EFDDA48BED8C6BCBD116FB0BD2E68A9BDDEB56EBEA431A6BCE43B193E0AD3E2BDB60B063D9EF965BCD3FA173E99281E3EA3C4383EA4F79A3DBE1210BE284EC93ECF9033BDCBB1FA3DF27F21BDA5E092BDA324803CC5DD3C3E607C293E103C1C3E686ED33CA5FDB33C3905753C7C902EBE39A968BE6574ADBE5BB701BE694A0B3EA242D63E71F903BE50E9DABDADC651BEA8C7443E5554563E94F2D43CA50E9F3DC684B13E09AF0BBEF87317BEACDB183E226F89BD54B1233DCFF98B3C69B78FBD91937ABD51CD6BBE429B9F3C9550CD3D19FC65BD21D6423DBA3B35BE5B2E90BE8FFEE53D2BA3463D2A99353EBB9C553EAD59263D4BC6DABD31D422BEBF0E69BEAF62333DCAA536BECC9C96BD26B8453EEC798F3C7A4F933E10A18FBE93916BBDC971863B002FB93C1AC8183ECD25E93D51F7953D21903F3D5D5D21BE7A2ED0BD52841F3D8B212A3E13EB39BE8445153EC5C4F23D5423193C770BA53E0647ABBDBCAE733D8C07853DE87D4E3E6ECFA53B67AB923EDB88F7BD3DEBD63D448E9B3EFF9E003E0ED77A3E0ED470BE8AB35F3EE58E20BEE4F2B73E2D6046BED4A0B3BCF1100C3E368D6D3EB1CDB2BDD86C8EBC1AA26B3DB4E36C3DEC40E63EC336473D9CD680BC4B953A3E5C2A63BEF429CD3A40AC7C3E0576E0BC27CF7A3DA40BA8BD8795993EAC78CC3D406DA8BC0620A23C2CF04DBE6190903E91CA6ABEECFEE1BD41F2013EEE258CBB484B9ABEA9B662BD115F5EBEC265C7BE1CF11E3D896BBA3D5248313BB5285F3EE7A43EBE46D6193E74611D3E084F2FBEC594363C429223BE1A6C9FBDBEA80B3E96F4463BBD03333EABEC4FBC6F287B3E22FEE0BD8D65D5BD12477CBE4FCD1B3E03CC163E87A822BE9E9B1A3DD5845EBC73BE893D74EEAD3E34E780BE4A564FBD90699F3E0C3E403DA18FE93D96B8D9BD3732EC3D0893E73AC8439CBDB1E0873DF274BDBE8A23E63E149417BD444DBE3DA331183E3329ADBC9BA54EBE5DF0113E069940BEBF0AD73D6CFB7BBDEE477CBC75B9E2BD778931BD412F8FBD52DBD63E2043483E3DFD94BE695C873EB42E98BC8DDD60BEC0280A3E7CE9BC3DF648773D59A8253E4E7BD13D46BB733EA3DB943EAAE1063EF03A06BDAFEAA1BD75C1EF3C1CB0A6BE553B7C3DE175BFBD783A893DB173FA3C0953DB3DAF0B31BD453DA8BEC5ED44BD77C243BD8F5F0D3EF75AC4BE37BBB0BCEA8FBFBE781E17BE41EF0E3E43C229BED0CF25BEC30C0A3CBDC6F9B9F15951BD93609B3EB528AB3D3E75343D9B2E43BD76B16BBD2E349FBD46D5E73D3F7848BCFA67373E613D42BEBD8FE83B7FAB7ABC43BD5A3ED6DB943DB5D83E3ED356F33DBB771EBD7D0A7E3D263C8E3EE7C2263EB33EA4BEEE62DDBE7D17BA3E6EABB4BDA7CEBEBDE67DF3BD755AB13DD40374BD15184D3D630FB03EB9CC763CC4F1CFBD5A70573CF66B9B3CB713423CBF75A23E83879ABD0DDEB0BD5DB7FF3C8988983E9193AF3D7E3263BE44D207BE3161153D975FB3BBCDCC29BEC315663E7088A2BEFD861E3EE00F2CBED3826E3D4FAF32BDECE942BC69C0E13C694C29BE177A24BED09949BECE1E8B3ED9E870BBF87569BE95343D3E1A1B25BE35A4583DBAC7C53D76F0663E8EC8A2BEE3C6B4BE3E93283C99F980BE1525843EF945323E0C8A2D3D2D7CA5BEA50F783E0115923DF02F353E68E0193E9EDE64BD9CE57F3E7CE104BE699433BE683CD73DEF3CE5BD2163193E4222C0BEEFA418BE005ABF3E1AF83C3ED6C016BE2B6D9C3D0EFD7E3EEFF960BECB1D7D3E243C7BBE4F48A83E4DDF113E5E2D113E3A03C9BDAC8EB0BEC8500FBE6C8E14BE6C219EBDBB3E273E1E4706BE4787203D150BB53E8F22AABD67FEAB3CDF765F3E95C2FABDE9E7653E6C4C9EBD2438963C701E6E3EDE63833D68762E3DE2D975BE7D0A49BEEA06563ED785A0BDA8B7933D7D95253E24C17CBD6B3FCB3C8F6BE6BDAD3E833D486392BD5D3E8C3DA0924A3CE97D29BE1FDECFBEBAF715BD4F390ABDEEDB523E3FD21EBE53185CBE42AA0D3E60D359BE9A1450BE6372E93EEF8819BEB86835BE9FC1683E34859CBC311352BD2C257F3D14304FBE980EE1BDED19BCBE2A972BBD39A1E93D56331A3E98AE85BE184411BD67B9933ECD82C4BD255E5E3D2F579DBCFDECE93DC92C46BEFA6673BDE407213B395B393DA5E183BB03ED21BEE36109BE2B5E8C3E468325BED6FA1F3D3A6A3DBE5FFDEF3E2F3A3B3E643945BCAFEA053D751E9A3E3525773DB1A980BE64D41E3E89CD88BC852B12BDF7554F3E85E90BBF9E85E23D08E427BEC515A23D17C77A3E6A55ACBD176081BE4EC3A63E140294BD051E60BDE3F98DBDFF301F3ECEBE01BE02658C3DA1EC8F3DA5D361BE14E8453E108473BE606418BEC43331BEA2CF533D53072DBE49126FBD4913363E94EFA7BCE4DB943EF1B35BBE",
      torch_tensor_32_torch.float32_13: "0x04000000D877893E2F0CFD3D7ADB693E9FF24ABE7F73B83D1A9E933BA6C379BE7DCC48BE87C6043E045A47BDD745FD3DE17CF3BD91B77F3EC01ABEBDDF3C5D3ECA2D83BE37C2EABDBDD2833D912E85BED0B04EBE00550C3DFAE7C0BC997A04BE40A2A7BDE8F3393E6D96503E4FAB803E5FB561BEB17DE03DF79B46BE6C98613E50240DBE",
      torch_tensor_32_32_torch.float32_6: "0x0400000030F10BBDF8EE9DBD55CAC7BD6AAC7BBEC3A20FBECC33E23A480E8CBEEE4DC13D4F6CCA3DEA4CDCBD446E3FBE52D293BE7A32853D55BFA3BD8D53103ED50B11BDF310023EABDA32BE3671943EB92182BE0DEBAD3DF26EB7BCF834503E3EAE843DF411DDBD60D75D3ED57FDD3DE55379BE16A738BE4ADCB5BDB323C23D9EDF283DF12A123E4EAE28BED9CF823D84DEF13A710832BE897C56BD77058E3E169FFD3C0B41B2BE96DFB93D5E9167BE28E6D9BD993DD03C2EE1903EFE532B3EE60C353DA7EFB3BDFD0B64BD9316C3BE37C6AF3DE93F943C28280C3EE7AB2FBE88A160BE09AF863D1323C93D738149BE36D5A43E0368BF3D2493243C7C6EDFBDC344B9BD8E1DD1BDDBBB0F3C281342BEFE8717BE3836A93E889A743E7675D33D70AE0E3EAD35ED3C105E4DBE7563D8BC983379BE10FC7B3D1C5F36BD9B9547BD14A4C0BEF7EF8FBD0C49C8BD2B80273EAE681ABE3311BCBD60CE6DBDFFE9F7BDBEE9393EFA97253DED575EBE719F6D3ED7D25D3DE15E0BBDD8A2D63D23AE8B3D81CD63BE2D37B0BE0F1E683EF6598C3EB8F46CBDF9F418BDFB5F54BE5B48F5BE52E3D53D9C55CE3DD4BE8C3EFBA3E6BED40AAABE3F9F91BEEE7967BEE286CD3D06891CBE53F30CBE5213FCBD948D643B0D5524BE9CA97F3DDEE2B03E6CB7143E674A3BBD76EB813DB82E4EBD80D5A23C162F323E29F1B7BED26BE73A61E8C63ED40930BD5DDD1EBD503A043E63C236BEB8F4343EA86DCCBD5503653E1329E8BDFA9E05BEB6ED8FBDE73164BDF867B9BE8C5DC7BDC215933D448A193ED1543ABED188E1BE01306DBC6DEDA23E4F7C0E3EF33030BE579AA73EDD0627BEB76F85BBF24C40BE474A5FBD14769D3E64C83CBE2E61893DFAC66ABD46F33F3D36C290BEDF129EBEAE831E3E95D34E3E755AF8BB1B9E3DBD40E0063E4166BBBCEAAC0C3DD84619BE1FBD2A3D8150CABDA401BCBC9B4D7A3E9F268ABDB3C9843DE6AE043E5B69013E9BCAB43EECB33C3ED5943CB9DC39B63CFCE17EBDD647A3BDD66EB2BE84ED12BC6302A03C6D4A8CBE069C36BE65E73B3E393D41BE14E1EE3BD3F09D3C453800BDF548313D5CAB3ABD1DF80B3CEA1B36BE84D6143EC712B4BEDD990E3EC0411A3E31D17EBE5CF1EBBDA553B83DEA48A4BEC1B2623D85A5403E038FA83EE124DF3D27AE6F3E42D9113E7A50083E5C043A3E2B28F73D8ED0E4BCCB99E6BCCA039CBDA1F3503DB69714BE5A49BA3DA28D5F3EB4C3643BCFD1F63DB4F8853ED5D468BE7D8397BD53949A3D2A13DBBCA42ECD3E132ACF3D5A6AC83E67C6FC3EEDBC38BE2856393B8B33533E79352F3E03802D3E669BFABDA84E65BE3024273E04DCF2BD66ED6F3E9B386DBE08900EBE030136BEB8313C3EE895E2BD008D96BE4CA0963E3C5E183E2A61B5BD4FB484BD3EE516BE307F3EBD6CA866BE3DA8973D0DA9173D2C0E253EB6DFF2BDF5F2883C6DD28ABE5BD7223EDABFCF3D9EC9CA3D18CB26BDDE50D9BC1CE1033EEF1A01BEC74129BEA869193BCF6783BE847BD93E5716253E512914BEA09536BEDBF882BE3890693E1A700B3E7010D7BECF0A0EBE1DF638BE3FC70C3E7F5FDABEFA988F3E3425F0BDD581883D4D81E53DA3AED73DA8A413BE03D82C3D99E1293EBF8C863EA7F73B3D000D55BDF6AEB73CEDDFB13D277314391E6D9D3C0C041D3E45383B3E1C33C13CF5ED7FBE78DF893E0F65C73E38758BBE3748603E14DB523E191DB2BE40B3CA3D554622BE8A67AB3DE0D1783D4673C5BD0AEE5E3DCD776B3DCFD478BEDF308C3E63B3303D3FE6193CB038003E640E493ED9AAFFBBDDF671BE35F4D13DA195C3BDD77E073EFEA4EDBD2B9F28BE28ECB0BD264C873DA2DC44BE047F053E104A933E87E171BC5C5F9D3D84B2033E4315813E177132BED3EC043B66DA3D3E6CD2683B2218DBBC120A093DE4AAA63DC2E6D63D8B9483BE81209BBD71EFB2BE89A0C83C193EB7BDED5683BD617D343E87DAD2BD0D3DA4BE94ACE3BD8123F7BDF09506BC6D2C703E9EF0D13CFB18BB3DFED6883DE845393C0FCBD2BDD07281BDAA5A793C28E8453E9447013E00FDE33DF80A02BFE1138BBD593F31BD47465D3E55F19EBB74346FBE952092BD653F6C3E42DF8ABDF7EE603EF61F12BE5F4CC53C930CCB3E1365883DE44EEA3DF4372EBE4F7CFA3D4445673EBD4E783DC3FC98BE8B37B9BDC92636BC2099C3BEA014C5BD00E3EE3EC1C6083EB545853D2CDE9B3C9E207A3D1E55473ED611163EEB6AAA3C4F4A83BD0EB065BC5F7711BE5337F6BEA8BAA13D0F63463D3552273C08E1953EB676B73D4B829F3E5DF38B3D3BF870BE466E9EBDAA1E1FBE918AD53D0AC0113E9F352DBCA67045BE0553823E8B4BF1BD9D1A63BE0013833EB68D7E3ED6DC2ABE3B5BD53ED1A35E3EDD14E63DAFCED53E6E009B3C1AEE08BE8E81943E253C8DBDC43152BE717177BDB201823D157389BCCA25C3BC8765BE3D04B6653EE1320A3EC6665F3E8E3590BEFFE6A43E4F66313EF686EA3D4280223E6543B23D1542D23D6C4208BEF5B0C7BD53BBCD3D1DA19FBE9D161B3EA83E85BE5ADB88BDE57EA53C0BAAE7BD7D50873E02A0963E43E8BABE984D80BE42193F3E360655BE91085BBEE46774BE3D72AEBEBFCEF53BB2813B3C9F58373D298C5FBC6C7E8EBEDDBBDD3DFB6CD23D6D254C3E9FDC983D12EBE7BDF85787BE88D2373DF56CE73DF6B889BD9E1DBB3D0A95B1BE62D340BE616395BE8075023E76E844BEDBCAB73D50C89DBE0AC205BEF6A3E4BD51E4993E4E355E3ECFB794BD3CB6C3BC89D45ABDA609D53D98774B3E392FD63C97F7853E46C2F9BDF92717BDBAA0653DF99E9E3ED3DF91BE9C73703D4B30F33EF5B35A3DCDAABBBD099DC2BEDEEA813E44FB71BE82C7CA3C451EFEBBE53AA43D3BE8883E9EE2BFBB95FDB8BA9DF1A03D55BB5B3E772511BE3B7C363D1BB6403E6DA18EBE69C451BCD213B2BE5DD8483EE56531BE07260F3EB148BC3D511A1BBEBDF2253E5919283D975D5C3EB533D8BD29DD98BEE1F5A7BD2042493D8BB1A1BE10E259BE7A4417BE3BC40D3D721CC8BE1B10413E595589BDB88F94BE2AA9F1BDDB97B7BE1F25EE3D926D80BE20B285BE44E16B3E07304F3E1310253CA362E13D4FD377BD5DBBA7BD39FCC83D6D2F283D2A9DC53E1201343E5AF403BE33F655BE9883F23D9A519BBD556FBEBD4E3AA53E785799BDE5ABA53D267D9A3DD27C09BE5A92EF3D8DFCDE3CADF3B3BD9F278B3D0BCC93BE90F1C2BDEAEAE13C537F29BEAC4916BE07A8FCBD758C86BD308D22BDCE7211BD1472573E057AC7BD4D9B153DAA5EBA3CD5DE74BE577B773E3E302CBEEE0568BD7B8EFF3CF6AD50BE0B909F3CE20C2BBC178BFA3C96400ABEFEF3E3BD846149BEE511E73D518A1D3E72CAC03DFC5D83BE188E0FBED286D0BD9E2285BBB0440DBE1D44A43C289E683DC6B745BEE9079ABD81C5A83E892D8FBD127C0ABDC53AF6BD2B98D43D14BFB73D2C6EE7BD181FB23E985A603E6816003E8FC5ADBDD57717BE77F804BF743939BE90BE9BBE1193893E9B2B06BD6AC96FBEAEE29DBE557D9BBD1895853D9DA30DBE969F00BC23A34CBDC773643E5C61043E64B54EBE6BD807BEE59CEFBCE0EC1FBE55CAE53D55E3B2BE0D53F23DCB6546BDC5FC89BDC7947ABE01092E3D95202C3DDC7BC4BDDC0E5DBD1BA2DF3EC108AB3EE74D573DA4F724BE30FF433EE5F7123EF18F843B65C38ABE56ECE7BDC072113E3922593E7A5B34BD660D59BE783B0CBB1A08D6BD61A59FBE3F8D0BBEF18FAC3E16A0173D1E9D0D3E2670E4BE8E307A3D2B83893CE1C1A2BE312E66BE0159EA3C2BBDDA3D33449B3E270942BDD3392B3D798181BD7261863D08DA58BDD626323C241A63BEF4C6853D26EA883DA90B103E10C6BEBC26339CBEFA4867BD3F77C2BD206F5E3C969536BEE216ACBE53908D3DBE89BC3D0084863EF47FC9BEEA64ACBD73CF43BE19CB0CBED7EC45BED54BDF3CE2492DBEF5284FBD4BF538BD9AA6CABC41829C3DA178203C8105B3BD5D97403E317602BE2EB797BC92842EBEB73C983E96C40FBD03C73C3BD2F2E83D7EDD08BEE39D823E4E3C243EB6C16D3EB0F0083D3CF850BD8A83543D3C189BBED53B0F3EC598243E2107903E2E879C3DCF34323E588D913DD044083E1047B73D59E2C0BD1E9501BE0419C1BEF42FB4BDF043E13CAA255A3DFD1382BCA8794E3E9F6494BE378B973CD3796A3EE3B2C8BE3BF7D93E7141183E11548DBDADA893BDC0DAB73CD9F10ABE3E80763EE5E992BDD96B313EDDB3DA3B9F10C83E92B596BD12BD65BEB79DBE3D36B6B63DFA73CE3D2E33BFBD0CD36FBDB7BD603EFB4930BEF707E0BDECED08BE902849BC96CF8ABDBD3244BDA0F3A6BE93074C3E0C32EEBD90FC213CED685ABD9848D9BD13E8CBBD354C713DDC16103E328809BE182B063D0BFAA13ECA25C73CAFA1A5BEFAA286BDA5DC723E250424BE795385BE02192ABD3D50D33D4E2A79BEB9C38CBE3BCECBBD351885BD2A6CDE3E0C6742BE1DEFFBBDFBBB61BE654C2BBE03A5AA3ECB009D3E4043AEBD787E9A3E25713BBE7E7FF8BC7DEB37BE671B4D3E17E153BEC676CCBB7C1A20BED8478ABD5D4D1CBEFFF3843DC148DCBED08EA7BDA8AB3B3C81FEAD3EF757CBBED840463EE98460BD0BF03E3EE96B493D31DE85BEA67D423E82CA6D3ED1A766BD7FAD5DBE7CCA533E2C91A3BC163921BE71BD21BEC4C43A3EF45A173EC4F488BEE7B3B7BB33ED6EBEE676F13D8FC6E53D9B92B23DF7179EBD06F70C3E7F85EABD0C7602BEC26D023EAC12D1BB014BC9BEA94B263E59F1A8BE926C0FBC7EA00BBE41AD773EF0A3493BC658273D8E24903D139453BEF900E53C5F54EF3DE6354B3D56AF42BE81B0723CD1120EBDDCD621BE8A1E12BECA9ADCBCAB793BBEA2A2143D555B833D314ACE3EB4F7C63C949EACBED0C6D03CE6D9993DEB29DCBCC4A8B4BDA704A1BDD4A4333E2F11933D797BB0BC4F09BC3CAB9A8CBE1621383EF1EF24BE9318BEBD1688E43C22DF74BEB11081BEC6DD23BEB51483BEA2F7BFBD6CF6BDBDB68250BE5044EB3DEB766C3EF298003D04AFADBE7A4FA2BC138916BC57C385BDBCF242BC0B24883DAD2C163E3BC823BD7932F03E2D45693E71B49CBE6803C3BDE1B0D3BD2F1334BE717DE9BD72E6303E3297393EEBE948BDA4AB2FBCA9E29C3D8E6F6CBE54B25CBDF09D58BE44B52ABE4E708F3DC07D3FBEEC5EAC3DB6D29B3E907ABB3B9A7E183D56359CBD57C2233E4C89D23E176077BE94E724BD201C0B3DAF651D3E2437BCBDFDDB9DBC2AD2193DB232303E18DF2A3D1CEFE6BD3AF5D73DA0FCA73C10486D3DFA6B633E19E072BE9533D23DEEED5DBD54C90F3E11D525BED091CD3ED81AF4BD4D8D9ABD62835BBD06EA4BBA951EB8BC7A270E3EE7ACBEBEF1B602BDC90404BE071C01BD4D6AA0BDDE13EABD5898AE3D4CFE53BE4A9BF63DD3B8283EEB027ABE9D4794BEE432863EE3C153BD347E1B3D758B6CBDC308A5BDDFF8833D79FA17BDB5A0073EBCFA38BD4A9168BE9227B53E9879753D990E9CBDAE2030BE1DE609BE9ED81ABEDDE914BECA86653DA06F793E423079BDAAD57FBED236563E6F3D443C432109BE93DC4A3D60F2BDBE6338F4BE3967EABD7EF2063EE9C59E3DFB5CB6BDDB8EBDBEF9B858BE77C7743CE577CA3C91FDBC3D199F31BD7707683D8C8D85BC352D16BE7C8472BE4FFAB53D9E972A3D14B20B3FB191203E802D0EBDF788AEBD1A8293BE8CAF6CBD05B1003E3E26B1BEB2B5BF3C3E53BABDFF33D43CC1F1E83C87F33C3C4C280ABE",
      torch_tensor_32_torch.float32_12: "0x04000000FCC387BE5B19773E85AD6C3EBA5A5C3D144213BD60289B3D9ADED5BB32B585BDD1986BBE7D0D27BEF186243E3CE2B83D9AC72A3D600634BE55CB683ED4E72F3E9B1C93BE5DC24CBE71A2253EA33000BEA19A4BBE9471B63C7662383ECD8B91BE54918BBD72CC843E2AA66DBEA766A3BC9134C23D07932D3E531D6F3E17496D3D",
      torch_tensor_32_32_torch.float32_5: "0x04000000A2BE49BE1A1BC63E5A2B24BE562FEDBCDB8998BD0EBA873B99A3F9BC10CAB1BDB51B9C3EA034E1BE85C69C3EEF14F73D25255B3EB3B0963D3C447E3D7F47863C6290AB3DAC67A53ED33300BD02426BBC095EA03D7E01F5BE8A93923D1F015D3E8E890DBED9E1203D8750A13D694E6C3DE018F33C6A39983E0B64453E86CA45BDA94F5C3E4E5B13BD47519FBE1BA57EBEF608783E387D513CEEFF1ABD0D1D1BBE24BA713D0D1314BE8968DDBDD5DFF8BD516F57BD4D327C3E628C10BECE1948BE7BFD39BCCF4CA6BDD6AEC1BC4E21F43C3F1036BD6D03AEBE96940E3BB4BE0CBEF3DD093E221FECBCD3BF06BEBA6941BDEA492B3D818D1BBE1E1D4C3EC8438D3E684188BD18B641BE8834FCBD04B3D33DB7B0F2BD6E8E8A3E60E0A13DE331C43EC4D57DBE763D6A3E5292AC3C021D0BBE438CA0BDB101DD3D254E54BD8F19E73DC81BB2BD2AB6EA3D6DFA153E68DFE03E85171CBD70C4A03EFC3D7F3C4E4D0A3EE036093DD89C5ABD19F1EB3C9E0F80BD0D4882BEB3EAB9BE5CED0D3E00A333BD2999C93EF0ECAD3ED15B993D874F1CBE229F37BE45F3873C541221BEE24B2E3EFA4D833D17F578BE3C4721BE3BD7EEBD7EC28E3D58D4BC3E943C913E633CD33D4331A53D8B3B0E3E979187BDA2A345BC10B1723EACAC4D3E8C380F3DC6702B3E9A0E07BE7DB04C3D5F8A3A3E3493593D958E01BE63F181BE34B59BBD452944BD9F782D3E2E5A033E614600BE7343FABD578EB63E0C5C2EBDB7AADABD310D433EC6624DBD22A0F8BDD3EC5FBE34E3FEBDDE34803D12E27CBE25EAAABD4A8799BE8268DE3D651BF3BCF581463DC0D8443EBBC47BBE2B77113C6B2FF93C323CC3BECE064B3EBAAE80BE412090BE2A766E3E7801273D06D69CBDFCAE343D4932DA3DFADA893EA83E2A3EC337DABD174320BEFFF6B73DF2AF9FBE9157ABBE7E9DBA3E33B80B3ECC31FABDDB46813EABA7C0BD356BD8BDD5BABD3D78AE963EF675063E5EE75C3E08FC6ABEA26A8C3E721FBABCE9F0D7BD1C7C0E3E145A62BEDB5D1FBEF67794BD271459BD043592BD6EB196BD111F54BDEE29CFBE44F4983D7271D53DA07FB43E418289BD261585BD5CDC14BC0C51063D8DB1A1BC7E422A3D0F818C3E4A1F0D3E2E463ABED67225BEA3D0B9BDB0B735BEE9F209BD230585BD6D037B3AFAF26CBE55C591BE3FDBEE3EF272D53C14694B3C9CCE99BEF8007DBD366728BD65AA31BE6F3800BFB59231BDD6D98E3DDF5F8EBD451C4D3D9C637ABDD4F5B3BD7153643E8DE207BE776A6ABEB15F23BDA3505EBE5AA8BB3EE776353C621EAD3D208280BE2CB113BEA6BB09BE76B308BE6347503EBC1223BD7BCD9C3EF8EEE2BD0AB2D5BDDBC0A1BD321398BD114612BDB2B2A4BDDF3A9EBCD232E43D0DFC533E0BB162BE77E7403E5A6D4C3D1B6B3B3E0FFD17BC77073ABD228706BC57134FBEE8641FBE4D839D3E4C1A0B3E133300BD18FBEB3DE64CA93D2C222C3E019C97BD58D62C3EDB4486BDDA6BFC3B8A8C4FBE5B0A40BE0ABE333D3163C53D21CE663E126D4FBE8FFF66BE29B6343E72611C3DFF61BCBCE3865CBC8D872EBA923ABDBE7346263E380F9A3D7BC94E3CF231F9BDF85AF43DFA5BC63CFDE0023ECE5F15BE883831BE57D6593E43C2303EF2E0A63C6CCFCDBC13EB46BE588F2CBEB41728BEBB2289BDBFF75C3E238560BB46C3E4BD3AEC03BE66E81EBDE7C4043FF635823E8DFD7CBD03D068BE755C3CBE98A48C3E761914BEE061843DED6B2CBE685DD6BD4E165EBEB8767D3EEA10F13DF497783D2EA72CBE7A7A2F3EA97A9BBD3ECD5D3D5B4FCB3E2A69453D53BC833E9B0349BEEC9747BEE52D2DBD30EEAABEAF508FBE35BCC0BEF32FC5BCB15C31BED10337BEDEE9E43E7DC92E3D692D0C3E1DC0EA3DA7D1BABD59F6EE3DD35C8EBD9901A4BDDA0A11BE2E23723D818843BB19DD003E2AF86C3C5B2D663EF266A9BC99C05CBC0E6CCD3D7919063D2771AD3ED686B2BD7F4A863D945B8F3CD8F1EA3D4FF11E3D46D0573EAE9007BEE91A9C3CCD4B293D7EFB13BEF3DA65BDD6D9B43D3E7CB8BE8E29E7BD2CD90F3E44F8DFBD00C298BC6A09723CE8909C3D19B04D3E36E6BD3D45B5883EA4ADD4BC1E9216BEF912A2BD3BA531BE47D8853EEA4F483EBADFF23CCD7922BD159B00BD6523303E02D897BECBC0163E8F22983D273D24BCA043BABD9B17D33E83CB803D31B2483D823BD03D2172333EEC4AD6BE29A8D13D66678B3E0F7F3CBEB04A483EFCFE92BED9C0CD3DF28F143E355DE8BDD8DB12BE8019C6BD65F9B6BD4AA2273D689CEC3D431DECBC2F9431BE97623FBEACFEF9BDFE3898BCD47FC0BD972F22BEE33FADBED1BA06BEA9B093BEB8CC8ABDA09A733DF4EF87BE5713813E360EC13EFBC9FC3976F8D0BD6B1C2C3E1E704FBDF801C03C7DA7E6BDC87605BEE58D7C3CD9CDAABEA1D0113E1F7E50BE176A82BE89C60C3E4288ACBD35E9C73DA14D88BEDF8AB03DC33F943E354659BEFB872C3DA0AF2ABC4A4211BD829C95BE2B47ABBE18F5843D1BFE22BE7F45B3BE148B98BDCF6DC0BD731E35BEAEE2113EDDC8CEBDD3A7633D9FD7213D3C5F8FBE4F2BD8BD99DE91BE640169BE0EA1D1BD523BBD3EB15C4ABD310B303E938A233E42EBB9BDE3A4D43DEC477FBEC077B8BE8C33D03D3111963E99713D3E0DB0BE3DC87796BCA7BF033EDD92BABD2FC579BED7E0C23D560D5FBD94A38F3D9AE5443E2068C9BD09CDF4BDADB6193D7AABFF3E1F9E8C3D47B648BD53BD0C3E4371FEBD107F603EA9DA383E932C2EBEB7A159BEA09391BE580A133E12579BBEB00343BE2596533EA2E00ABE96749FBE41223D3EA9FF463E28340C3E2C89AD3EE60A7E3EB3B413BE323F04BE1AEE07BEAB27073DA2050DBE7D259ABDEB0CB93D211204BEFF505ABDD8390FBE3A80583E8C79B8BE3407F93C431DC73BF2B9AC3E58773D3E9256623E1C46CC3E81EDB1BE512B7C3E0E86473E67D8FABE90A586BBAC80683EFEB346BDEE66C03E93FC4E3C436392BEFD9DA63D4BBCD9BD1FBF193E3EE62D3D4A83AFBE36F8A53E58F4603DB3C7A63D000FA03EC5EE3ABEA02AB9BEEAD355BD6660143C1730083E54FE4EBEC4E91ABE3D5D85BE7EFB74BE1770923EA287993D1154C4BC198E54BD3EDC993D0F5F6FBEBB1B853EA0151FBC39A3E33D2285C13DEB72C13A85741B3EA88F89BBCA028A3E1193CBBE437658B9B946B9BE5BF90EBEC0EBFDBDFDD70CBE08C5ADBC8D5658BE1EFF9F3D6B8E1A3D8993CA3C9A5CAC3DCEAE67BC3DDABB3EB06140BE13C815BE7E4EC3BD47F7CBBE81AE1F3ED695FB3D64796F3E01F79CBDD56958BD02572BBEBF76023E9CBB443C1E3FEBBD0D9CEABC2D45993CC02FC63D97B43C3E9BBE0D3E471B01BEC93980BE591E273E747C0EBE0D9E3A3CEA52253EC560CEBE8845F03CBDC6973CCC785A3E7498F73A10822B3EEDACB53CE77F933EF1760EBD32567ABEE48286BED6EE0A3EB9ECCCBD5DD72DBED540F33DB68F0C3D516D94BDE17C123CA8D711BE9EB1173D3E5077BB6BC71F3DFF7399BE17265E3E8C71DFBCA49B353E698881BEB7BF933E0EDECF3DC26D22BE4026503D68026D3E5155353D226C53BE7430A2BE6D7E14BDC5DFE7BC3EAE69BAB7ECDDBEB0037FBE5377803E9C43ABBC670EF03D21B913BD051B3F3D3CCD753D413C5D3E3933C3BDEBFCE03DACE1DB3D8D4234BED04666BD238B3C3E5CDA7DBD54786FBEFE9887BDB6CB1BBE037EBDBC364E6D3EF8E56DBD1B0AA5BDD2AEF03B628530BEEE60CC3E842E553E843E003EAF7D89BD878629BE1111E0BCD853B1BD5F6F33BE5B90813E14D350BB02FD7D3E39604BBE6B9BFFBD582C7C3E6C85CD3E9F938B3E4F69633E318C44BDB9A3CBBB430F353E00107FBB2F2E7A3D8E94DF3DB3A68F39099E22BC9215B63E0289293DDDE33F3DC96BDD3BB84FADBD7A56D1BE3EC0FEBCE63B96BDFDAE8FBE79EE0B3EE6116FBDC34678BE9D7B9D3D72DEBABE5FCFF83CAD6D43BE8F63203E99EF8ABDF38F453C55D91BBCD883653E4C333FBE55018F3D851E14BE090AAABD977C163E77477FBD5BDB1FBEBBA9893E24062A3EBEFD4A3E804420BE4586EE3C7F70143E7D0D7FBEECEBE7BDDD6FD53EC8A36E3D327F183D615EEF3CBFC36F3DB118913DD0F386BE7BB7F8BD412B8FBEFF27AF3E95668F3E8786B93ED0192B3E944084BE55EA2A3E89F2163D1943B8BC7AD8663D993CF6BCB2A80CBDD402313DA2F652BD5872D2BDFBECBB3CCE2A283E2B320B3E079A46BE6FC27DBCEE99D1BDF6AC023C053127BE36D69B3EC5229E3D9A442BBE8CB12D3EAE4699BDC40A38BDB5F2523E4986AEBB6622863EC6A3FD3D02F174BE86AF9E3D8033C4BDAAE46A3D933B853EEFC16F3ED9A05CBE3C84AD3DB16737BE7498ACBC6D73543E35481ABD77A711BEC5839A3E81BC73BCCACB58BE791E64BE50E8ACBD1D3B43BD85A7733B0E77A13D607BE13D3492EA3D7E688ABDD5EEF6BDE7B46B3C72B897BEAAD0FA3D99A462BDDA3960BEBCA72F3DA69F16BED75619BEC100133EBE26F63CE69CA1BD5FB169BEFCE7C7BDB389813ED2C486BD955091BE736C45BE47BEB6BDE5D6723E8E9DD93D4948A3BD0397BABEE539F6BB48EC6B3E8D435ABE0C34A23D53D7603D7B7916BEC672563DF8AAD7BDCBB4C63DBA7A48BEC14A6B3D6562A0BEDBE21DBE1D56893CB3388FBE1088DC3D773D43BE0E14BD3EF2D4AA3EFE44D0BE19B4603E6AEBE7BECC80963E310087BECE6252BE8BD03E3E47F71E3DF7977A3D2B694F3D4BDDCDBD381A95BDD17FFA3A9319AFBD7524E9BE269E6CBEB298983EED1AD03CEB750BBE8EF937BE235F05BE9600C7BDC9DECDBDF0E604BE1B15A83E283483BD4A8606BE7D1C93BE5110C23D3293E83E6F3EC6BD4E160ABD503502BE523B633E92471B3EB0D6C83D32E50E3EF933A9BCB4D20FBE102AD33E35AEDABBE3D4523E09F4843D22F3C83E35FFE2BCFD9ACC3D3CA98CBEBCD2DC3E903D28BDF7B2BCBD3074D0BEB0F72A3EA352B73E6375BFBCF8B046BD63ED96BDF59003BF923A6BBBC42E6DBCB883ABBDF82CB73EAEA5933D5247C33DCA3785BD91643B3ED01F46BD5CA9193E789E233EA36DB3BD63DE82BD1D9FA4BD490DEF3E2370123EB95B273D5D5E6B3EC61F173EE2194F3EA72690BEFDC1ECBCB2EFE8BD9871C9BD8A2FC2BD3DFD6F3E39F128BE3A3A2BBEA6A745BEB10F3FBC22639CBDCCED5F3E91A675BDD157BCBEABEFF03D43048EBEDB992B3E1F0A013F902E32BEC7F5AE3CD1E884BD9498A13DAD9F663D61C4E43CC6FBB63E95C6243E3D2DBD3D32B1A5BEE516653E9605AFBD4B9F0BBEFA997EBD394DDEBDDD8FA83DE75325BD609FB93C3F55983E6BFA5C3E5441F03DA865C5BECADB913D0DD255BE66DF283D5CDCE43DBAE080BD93DD223EB33328BE6B9D94BDF897003ED636C43D388CC13E9427873C145A1BBDBFF5073C2C3EA43C682673BCA8FE91BECC67D0BD2741AF3EF53A403DEC2CEBBB84DAD03DFB2FBCBD5199563E4D6C863EE5B4983EAA932A3D36D39EBDA710B9BDE4FD103E8BF9943D157E67BC94492A3EC93B513EB034F0BD5F8712BD17AC52BE0EE03CBE300AA8BDEBEDC53D4DD3B3BBB7F320BD34BE3CBE887491BEF0BEE3BDDFBE40BDB69F053D4B36DE3D263F98BE8437FDBD3A8B74BDD34A543E2ABBD5BC964A9DBE8EEA09BE93AA813EC0992ABE35C579BEF6D219BDA8E199BC54CF10BD4EF0583CB3F84FBE99E70B3EEEED863E7BAC953D502D44BDC19509BEC2DD343D06C1503D170FA4BD46B7663DCB1875BD",
      torch_tensor_32_torch.float32_11: "0x040000008F8A1DBE64250DBE4DE944BEE41330BE884221BE830062BE4A95ABBDDB835C3E98DD4DBE05D7B8BD50A2AFBD3991C6BD785A013E3C3AEB3DDB2452BEC5F78CBD05F697BE0D465A3EF08923BE3C7D8F3EBA6B91BE6984843E9A7102BE5AEEB73D71F04B3EC0F48C3D89B07A3E465D3DBE1DC47EBD959963BECDF06E3B3EE5173E",
      torch_tensor_32_32_torch.float32_4: "0x04000000AF53AC3E2E589A3D8215583EC94A82BE4C8F7DBCD062A33E0876A5BD9A1D9E3DE9C2FEBDC54E723DF1F53CBD274C123E79A9C53CB7BA81BD305BB4BDDBD0B83D32AC183D79FA3ABEEBDE8B3E7FA0A3BC0A39843EAA0D1FBE8B39CF3D936262BD1EC6DE3D003F77BCDF234E3E8948113ECCCC083ED0B095BEDF078FBE91BE19BEF3DE52BD4F8E803D681828BEFCA52E3E940D17BE4276483E6D8B2C3E78EB18BD335E86BD739185BD0269E63DFB61F5BB7F2E19BDA912F7BE99ADE73D1A7DF5BD505D2E3E237A5DBCB4DB683E7D82303EDEE77D3ED3A0103EA944723DDB596C3DF8142E3D40E5283E6C9A85BEF02E02BEA5138F3E1462063E4BBECC3DCB0B563E0881CC3D498BA33E9ACA8EBD8FBAB6BDB07F73BD23A984BE399CE3BD73F1353A5F4A82BE93D550BE12384B3D98C938BE358E85BD4D112DBCED9ED33D9023663EB3AFC53E387042BE5980A6BD4994903DAE71BCBD33F6033E59F253BE1BA9A0BD037423BE9261F9BDFF97F5BD57C4FE3BDA52723DCAEF02BEBE67B1BD38FEE8BD4A8C0BBEB5EF483E311337BEB6B2403ECCD83E3E630B88BE4F2504BE3B9F273EFAE179BD60F6523D66FD273EB7BECFBD5AD7063EBFFA70BD6FFA2FBE4118543E8CBB52BC2607093EB61B8F3EA504033D9F1B8C3D8A92B83D7373253DED434DBEB753003B605AE93D9E54E73E925CC5BEC1901C3E02AE18BCC4B10BBE213D813DBAEF3A3E8D95863CAABE03BEC3AF38BE739567BD4A5C943E468D8CBD944391BE8507753E50552E3DC42D09BEE30593BD89D2B23DB3FE003E1BE92A3EE11C2F3E9494F0BEDE27EF3ED1412A3EA3BF253EA484E53D5F052DBE9D9A303DF2D02A3E69C093BDC11E9FBD9BCC683D1B40933EDC2E06BDE824D93CC4D0153E6AE6853CD1EB513EA849493E468CCD3D06B6DEBDC57C943E17452E3E2A6F1C3EFE0E1B3EE9A2273EF6E099BEFDBC083E9AEB1ABE5BE436BE0446BCBDB45B36BE9F639EBEDBDEF63DD35903BEBE72823EF9E4FCBDEF2BCABB4FE5743D4DA59D3DE62C003DF7A777BCE7C5353C3C0280BE2E7B25BE83C3883E0F5A77BE212D0C3EBD7A8A3E6229B33C500A233D34326DBE34D02CBE8ADF42BE0F6B953C9853BFBD9FD21E3EBA7805BCB137773EA57F2CBEA82B84BC14555EBDEC99AD3D6D9C94BD969894BBCAB9873E3A3F623D9A2B5C3D270520BE506DC8BE6724333DF8040ABD5950423E5B6B543E40E9ABBE92E8943D835986BD8FCCB73DE704BC3E4CC4BF3E22734B3EB97132BE54E74BBD25F34A3E867392BE097F05BE4525BC3DD3F4273D1A4D153DF802BDBBB0B108BE998FB83E5785E8BD42842BBE4A01FBBC2020A0BC5798913EF6E3243DA56CCBBD94665C3EF9AB383E4740133E7A84283D4D7CA23DC8AD43BDEF4DA43E60DE83BE052625BE0FE9063E7BF78A3D8147403E491781BEA51180BD000E333E1AC66ABDF73A4ABE1C49CDBD73EB15BDCA19BA3DE36A713D1E0F2B3D4A15443E0EE92F3E1136373DA9AC24BE1A48DABD87E9B63CCA694F3D5CCF90BCA74B073E08443B3E9ABE8EBE9F57CCBCBF5F063E6056103DF628B1BCBEA180BC987D92BEC9A32EBEEEC2E6BDBF011EBE394302BDA85E59BCCC7FC4BC69C48ABE4EBFB7BC744EA23DB4954A3CC20B56BEA6EB0EBE824F883D75BD583E4A420BBE2571103EFD30573DBC523FBE82E296BD0F67AABD83DD4B3EC1B8033E31E816BD973689BE583AE4BD29FA763EE87989BE2094093D22B5953C2966093EE5D2993C00AFDABCA45667BE88890FBE04ADE23D153FAC3DC51D87BE558C913E5FC7BCBEB2AAA0BE0E15873E447CFE3D6D656FBEE2CD74BD3EBAD23E10D3B13C53800EBEFFA20CBEAE76CD3DB348443D95A9973E8F3B84BEFCA77C3C90FD71BEDC150FBE56E0BE3EE9D3ED3DA3DC683D8D6F43BE33CA9FBD5ACE69BD136BFFBC7951813EAE6ED0BD72E6953D0BBA203EB753393EA94F993DE4DC25BEE7A3D33DEFD91ABFEC2C6ABED3FFE4BD4D577ABD844FE2BE0B47BB3DBC9C9BBE7537113E78DD37BEA237E6BD67101C3D894D903DD80E9ABE6392F33D226EF3BD82880F3E4DC8EDBD26682E3E8847D8BD5021823E9F34E8BD950D5E3EFD51D93C942AEEBD475D38BEFFBBD7BDB8F1EABDE60F73BA52B410BE8AB5CFBE4EC510BE2134523E9FD58B3DA498B93BC4738BBEEF10D33DECFC0EBD35D31C3E4302A73D8C5F9CBDA7A03F3E58B4403DC5481A3EF307323E60ED9BBE82F8003EB4C5A73D159959BE3F395E3EC86665BE7CC0503DA9C40CBE2EE3F73DA464ABBC2338C1BEB67DDE3ECE6BC1BC0E2700BEE151AD3EB1E3293DD86202BE6E79753D7603C3BD141653BE7B65273E5C79883BB794CB3D982C3BBD30B1F53D92BACBBCBB4B213D9C3CE93D3F2FE43D05C4F93CBFF2DEBEEB29A33DB50CE43B22F06E3EC0C11D3EE50A863E0547A4BDCBB59E3CC180B83E4590873C66BBCB3CBA74C63C0CFD763D0087A73DB4F3CBBD888D083D8626773D5AAF36BE5CC6A1BC0D69873ED27816BD2430CCBD50938BBC119091BDE0B02CBEE17ABBBEC7C9AB3C330BD63B32C082BE2CFACDBEB85B493E0094C7BD47FF7CBB208509BE8BAAEB3B76CB08BEFCA73ABE91EA8B3E6B97993D41AD293D750A5DBDDBD29CBAAFBB7F3E8851CD3DD4DF97BD9AE64EBD3782773D0A70E93D427218BEF110A8BEDBE4E4BD247DC63D5A2EBC3EA5B9083E9B6F9DBE0F67723EEAB0333E59913F3DE6932EBEA4AA4DBEB4FB0CBD38A9ADBD27710EBEF7F2F73DE7AF36BE6F000BBEA737313EC8DB183E4D85AA3E32FDA63D93ED97BEA9C643BD7E5A813E7971C8BE4D22F8BCBED3D1BD11AB423DE2D9ACBE291C643D37FAD8BEADCC1E3E669CA9BC43D33E3E90A320BD8FD37CBE2E021EBC39D2AFBD06DB0BBD7B7DE7BD67122ABE8040483E430F8D3EAD4BB53E3A8A99BDF4FAD43E12670D3E68D1C0BE72006FBE5FDA293DC4CB443D2806393E9510743E7432D93D284B4A3E2715C9BD2E232A3E24BC2ABE4017F1BDCE6F84BD05A57C3E5170863EAB4A883E4C9192BE7953B6BE3A25DDBD52A8073E3A7A18BE4F9F453E2A92C4BE445A7F3E5A38F1BE7E9F653EC8520B3E2B48183E2CABBCBDDA37D23B7C5E9EBE13E1EC3D79F1363E9729FFBD1657E43D6BB09D3E5C53043D14A3553E160301BE36C4263D02EF343D29E80F3E7634903DEACDE33C787781BD7717C93A3E229EBD23EC11BE74DF92BD4E3C913E775C1D3EFA06A83DA36FBB3D52C644BC853814BE7429873E6937843EB50D8FBED7FAC7BD2B7C063D133795BE80CBBE3D7904D93D173F93BE714C173E7A18A23E3FADA73E009D4EBE0D3F67BC68F7D7BD8F641FBE5E21653DA1AF66BC8358903D97F5F8BCEF42323EDCAE79BE15F588BD4331FE3DB3BB4CBC1722F23D60BA09BC8A7FDA3DC6265BBEE80B97BEFC56393E427286BCEA7D983E47E90DBD2263613EDE13FABC274D5C3E4A699F3DD1A1B53E9D1F82BD9329F33D1C57A43D8238B93EBFB0D03E7FC1D13C718B263EAE36E13DC1F640BE6D0678BE320707BDF5E531BDF68259BD1F9E32BD6EB8113EA72CF1BD33CE3ABD8CFEB83D5FF032BC59A94F3DD41D23BE736E553E35C216BEEB9C1FBE6CFF2ABEEAE1C43C380AA3BD0A40A43E0D058D3D7A957ABE5D6C8F3EBB1132BEB587513EA0D0B73D706BA33EBAC939BE1AC9FEBD791CB83DFCC97B3C981930BE1D8812BE9EF4203DAACB0F3DAE63EE3D58C883BDBD898FBC8CFCF73C67926B3EE7C0853D2A38843ECAEF65BDC12D7C3EDBA48E3EB025B8BD510604BE7D05D0BD810F093D5E26253D84C47BBE412EE3BDA0CA2ABE02D357BD42B80DBD494509BE84B2173EFBA22E3C1E5BC8BDB66A90BE794C893E671AFC3BD2BDB33E8EBF0EBD4889203EB5379FBD6A84FABD1E0E073DB317BA3E676F22BEB5C624BCBD0F6EBE1AB583BEF25597BB52D2C53D460134BD1B1507BDF88D20BDE605A6BE3DE0783D56AC84BDBF179E3EB4A5663EAE37393D8D9A7BBD420FB33C5F78433EB681933EAF80CA3C6E69A23D8300EE3C5F3CBD3D512800BE8CC659BC284283BD401D20BD6080C33DDE286BBE26BA253E26A0273E897483BE3F8E90BD528F80BDEC8800BE24C0CE3E528FDB3D6ACC143E582CA0BDFEF82E3D8CA1BCBE50229F3D87F147BE8EC9553CC0E684BCDA7780BDA720953EA2F99A3EB0B288BE27879A399B1C043D526D9DBEA8DB67BEC4A8B63D517CEEBD022801BE1D89893E552318BD99C1ADBD31503BBECB3D37BBF8ED3BBDEE28053E27631FBEF1AE2FBE8D158ABEF43C92BE2514063E92052F3E6A008C3ECFBFF03D16BD16BCE5F49FBD4221E93D6527CDBC9095033E3294AE3EC0244FBEBDEABD3D0ECBE0BD3E9144BD37F57F3DCBB4143E6177E4BDFBB1343E9A75C83E654B463EDADD2F3DF90C2CBE2EF0C03D3492FFBDE5FC2C3D9BD75FBDDAF5E2BDD19817BEC79E00BE41E5FC3C078B6A3B784BAF3E136B343E63F7093E94C9FB3DD3482EBEE7C40A3EEC31583EBA021ABE30835A3B639AB7BE6DD1A03E10994A3AA5773BBE4936FE3D5889703DE162953D8A31803D32B4AABDD475D3BDFF46B1BEBBD0863EF13730BD6C237BBD3F8C68BEA3213ABD12B63CBE05F83CBE9496463E49220E3E57B19E3D29C897BE69F4CF3D158038BEEE273E3DA5987C3E17A4A8BD42F8ABBEF1D0763EDBB1CABEE5CC623E2A172C3D9DF7163EF18573BECE974ABDE19094BEFBF062BC53D3103F6B18D03D1D6C863E22B7653EA32C703DA93644BE828B45BE2CAD5BBB2FCE933E07A19CBDBA96BD3D64B4643EAF5E863D810D563D14AD18BDF98EF03DAB5B1ABED1D16EBEE0A76BBE4514AEBD09BE4B3D0F0C133E77915BBE38DD96BD624B473E4F9F353DF022C23DBD9CD8BDE33F9FBE61254BBEA3B855BECF5E18BDB3A0673CEC9D1D3E28C3203EB9F48A3D35EB3DBEA7400F3F29665F3DA59BA43E194F04BEAE06943DF86CBBBC5184C73D06BE92BD835D94BDAF483A3E7DA0853E2C0B37BED04193BE66378F3C0D5C4E3E49A2753E0EDAF53D74B5D7BE3EF348BEF6633BBDB5FB6A3E7D5B8B3D37B280BEE3E45B3D6C058BBE2B472CBED88BD83AD01EB33E6636403E650700BD738F16BE64C9A43E37BD8C3D640C8F3DA25887BD7F6A8F3CB61F023E2075AC3C5095CE3D089005BE431647BCCA1ABABEB508F83DD7A669BBE40505BE54CF93BED0D461BE0AB8DBBC814D2BBE9E5D6F3C5984C7BDE312A3BED47FC23D6006B2BD0DDC8DBEAF40A5BB7DAFEE3C110534BEE1F581BE50CF92BCE9BF6F3C42CB04BE0B1302BF8BA268BE0A9FD13D72A2213E425A05BE797F9D3D5894523DB68C03BD22C0A5BD9E0CB7BD788502B8794E28BE7C13783E0CF161BDF5C5003EEAFA653EAEF8CF3D0F8A3B3D271A36BE4BD38B3D4FB0F43D5436073EACAE4FBE1F39893E3D7BB43B956423BE248D263E4AF61FBD106A683E9C672BBE9C786B3E165D77BD6D4068BE0805493E578B183E492AC03E0C9411BE1F03B0BE795218BD592F9EBD3CBB323D69D39A3E3D7CBEBC6ECC9D3D69F8F13DFC13703E77E480BBE89488BC9C8147BD6DD1E93D3004933E035F8EBDBD5BD3BE8783B73D4690843EA316013E799F0BBEC235423E43C1BFBDCC469ABDD07A0F3EAA30F73D0207503ECCB3A03C33FE163D85727ABEAF3059BEE4422F3EABBCFABDFADD003DB0312F3D665489BC35FB0FBE89E676BE3D2726BC7AC4B9BC70A7A93D81A610BE8C137E3E00083DBE191131BEE4C90D3B5FE2FF3DE981E4BD0E492DBEDE536E3D062E69BD974D8C3DC4DD31BE",
      torch_tensor_32_torch.float32_10: "0x04000000F42DB2BCC15EDABD17F7F33D978526BD4DCD51BD53D22CBE14F07F3D747F783CF86B15BE6B5837BEB7AA29BD941B973D38A18F3DC5743E3EFA8C9DBD05F4B03DF69C80BE0DE0893CC169D83C278419BD87788ABC9A853FBB8064823E612D88BE934989BEC1DF663DC97A5DBEA4D639BE1318923E1C46FFBD9AF5773D8468343E",
      torch_tensor_32_torch.float32_9: "0x040000005297B03F4C9FA63F38091F3F45D6B73FB4C3003F7CD63F3F7F46453FDD88A83F8A31363FC3AE4A3F0B7C323F089C7B3FFC179F3F911C003FE625993F551B533FD481B93F09642C3F8A96483F96BA6F3FEE2A923FEBE2AF3FB408973FDD06433F7E004E3F612E503F25F9BD3FC7F0503F6793853F3576AB3FB626153F32C8B63F",
      torch_tensor_32_torch.float32_8: "0x040000003520433EE3D1513EE55AA93D07CD7ABDE5DD863EE73F5EBDD2580DBE00E12B3C41BDE93D4C720F3ED8BB05BE5A0602BD0139EDBB6DC8FB3CC47F26BEA85C14BE8D64743E0159EBBD7B3C903EA443813EAF2DB03D28C752BEFA190F3E7CED953E3F347B3E107329BE71DE793E166E02BE2456F93D0EB14B3E2C1564BE2359863E",
      torch_tensor_32_56_torch.float32: "0x04000000F72EE0BD238746BEA9D8713D580B053DE43925BE80BD5B3E9A6CC6BD12B427BED0A9313E10742EBDAC7FC6BCDCF95FBD2E1EE7BD0583193E9275743C9C53AC3D8400843D5E69DCBDE63705BE10AF14BDAB363D3E6A2D123E2930733D0CD428BE61540CBC5D08F4BD4769BBBE5EA7FF3DF91628BE737D0D3C9BE9133C6B527ABE21CA843E6D5384BE4CC589BD93971CBDB56D94BD0156423C82BAF8BDC8BFA1BD98BF18BD0C7ECD3B98F2103E834EFEBD3C8A9DBC72CE72BDAD7F883DE6B6003E095E92BE3F53243E794B143D29AE90BDF1C7683B3796A53DAB72A1BCE56BB3BD139102BEEB5BC53D12456FBE63E9E7BD75F1F23DF09FD6BDABD85F3EE1D0D03D244920BE88AAACBDF838C63D932C4C3D01AE583E733498BBF41FDE3D719850BDB3BFE6BB156D9FBE4A2999BC1D8CE93D875F3A3C66D86DBD0922DEBDFB8F8C3D30AB073D1EA3293D16A8593EA38E59BE80FA0B3EFBA8DE3A1F461A3D997685BDDDEF0B3E723A8D3D8D06593EF1FB8CBDE24AB23D401E01BCCBCF94BE5721113EF329A13DAD18B23D41EB913E568F703DEB7B383D009B033E94AF433EF118373D4232BDBDF38B1A3D06C8443E1975CD3DBEF7593D6589933DEB7A483E1A7415BD284D25BD57B35C3E8D648DBEA413DB3CFB5030BE3847D5BD2EB8463EE2F505BE9796A53DDD51D0BDD2E619BD124C0D3EF801503D811A793D483E2EBDA16B5F3E35A1D2BC9F7907BE1E4BACBD4AFB0A3D83EDC8BDCA8038BEE67B8CBC436AEE3D3537563C91720B3ED20B443E496898BE809F703E9BDA0DBE2EF6BDBC1237DA3D62EE3D3CDE32453E70178A3D44C62BBEC82B1ABEF4520C3E4984E23C1572213DCC7B37BEFCF220BDA72A8CBEDB659C3D660978BDD86E083E0AAF2FBEE51BBC3D77470ABD68286E3D812F99BD37C9003E15C0B73D8CB5A63D4535B6BD146D48BEEE501B3E35854ABDAB55F03DEA409E3C9FC61BBE88477DBE1D64B8BC40B6683D27A48C3E626580BC43A92139D972BE3C9DE5BC3D27F2B63D1861CEBD37B5F9BCC6CEBEBB89D995BC060A133E1ACFA7BDB8E6CDBC31D16B3D9C878B3E125A793E07B1D4BD3BF524BED41C8ABC5267083E03B9BDBC85ECA93C62BD92BC399C383E29F285BD6A9D8A3DAFEFAB3C6F3DC4BD95283B3C98D70C3E4A455B3CB0FCD73D37108EBCE97346BC3A7F1EBD9BBD3EBCC08BE63D9706163C160C80BDB3635B3B68E788BB5C39653D46835D3D31FC38BBDF2EDF3C15D68C3E761D94BDDBD5113E49B0CFBD9A8984BDF3E962BD7F1E973E66BC64BD3A3EA03DAC8A6DBE0888283E876410BE86A305BCD811D33C192E05BE88141CBD12A2453E66B05B3EBE9E1C3E11CFECBB326E863C37F104BE4781C33CD29AAE3D2A81CA3C06B7C93C5AB7293B958842BD7B2D0A3C377597BE380DD53D1C61FBBCA9DDDCBAFDB0893A6A1F76BD43BF9A3EE7C6D53DF166B8BD8538A43E96D730BEB46D60BCB7F7213DE31480BEA603583EF1C5A6BC599E983B2F37813DA58EB13DA4D2463E3F9C84BEDA00D7BD2325513E8F2FF8BD6100AABC8CF1C63DD37163BD786CD23DBC79823E0483A43ED9F1FB3DFA69523E86E8B7BCB42C863D845587BBAA3E8D3D91875FBC68F6CABCFF648ABEB215803E916094BE2E5703BD0EA74FBD0F8C593C6161623C3B04B8BE2881AFBBBA1124BE0C3E73BCF21F34BEA9A66C3E09240C3E8165D0BD7247543E6BB29CBD9EEE72BD70E4FBBD4B15173D8BBC26BED715C53D406BEFBDAD7CDEBC74ED183E283EB7BD0173703EB30A11BE6EFD38BEBF032D3EC69C5BBD0A640FBED1DA943D40F9163D15D2893D40AB0FBED9E39D3ED0E5D1BD406E23BD1118C83DD70ABE3D6A3C0EBE905D86BC062598BDCD4310BE6C92EABD738954BD7BF40E3EB05476BD38123D3D530B96BC17F3433E7A58A8BD34A1A93D015DB9BD199E43BE4B54CEBDE2FAAFBDD290213E9DAB143ED7C0513D72531D3B3EFD8BBE2216863E94E6423D6C40C23CD4EBB9BD6F0E973D8DF987BDBB3599BC561C50BD8535F73DA0A4CABD3AC28FBDFB7682BDB6BC6BBEB8F4133EC0BBA53EE4E5C43DE5A3CBBD2887233EB3453E3EC84705BECD6652BE9D4031BE8FBE3D3E79A1013EE5D2BDBDBF6ACD3DFA398BBE9EC344BDABCB883D7BFB48BEDD58DB3D92A7853C2E46EBBD9D2A0F3D277B22BEE6EE91BCD9B885BD1B3FB93D32C30A3E9C6F2FBD9496633CE79F1B3DC3CB3EBD9D8891BDF2E69EBEE1C7F63DB6E6B23D93BE95BDAB234CBEA658A43E06485F3E43BFE3BD637CFB3A55FB7DBD4CC6C93C6A79FCBDB2AF303E4974903D8E48023E397DA5BEBF5AD33D4946C0BD25D03D3D409211BE22BF873E231B653DDC0BDBBD65880B3D9850AFBCC48E6FBC5065D03D59916E3E61A02EBEF90DB4BD03D383BD01C5203E7043233E741A353C91721DBEE36949BDAF77B73D5F31363E63C61C3EA2A6CDBD4A20B73D928F7A3D3FAED53D52AF16BE26D152BE2763373E7FEAC7BD8EF01D3E2137B8BDD612D83D3B54D83D63B5043D595CA3BD8701C63CB9DE15BE08FD34BD8648003ECB92C83D30F9EB3D1F18003D60D305BD25A07EBA7E60653DDE327B3EDAB76FBE23CBC13DEBE586BB0D5C3E3DF8EEF83D4E65BC3DB6A9933DB24607BD18E70CBE2E6E0EBA1BD7BA3D9D97363D9858583E269C6C3BB35674BE7C9396BDEE71AABDEC2A4BBE19BC30BC8BC654BE38FF1D3E9B5183BD0612B8BD0DE4C73DA6A9953CF92A78BDF25A9A3C6188E33C13D4063E4F0B99BEDFE9363D897EA03DBB6BF1BC5A602DBC120C903E561D2F3EBC7B1EBE179B0FBE1CB3013E6A82193D3D2F22BE2D4C96BDE6E22A3ECBB2FCBDF62F68BECFE60FBD20D93EBDAD4083BC081914BECE973A3CC2918F3C93B41E3EB41DB03DC6636ABE13930D3E7A38AD3D95DC02BE7EF4C23DC8BCC83D8CD3313E301B94BDB8AEE6BD2E139B3C6CD3F83D6918C1BD7D75643D18441C3E2C0EE93D68C69DBD724056BDC88361BD93C9CBBCB959333BA7A9EABC1B342EBEDE86D63D63DA66BB1F64BD3A581C20BC8A4FAEBD7DB2B2BDC735EF3C25CE4EBC5ADB63BEAF0FB6BD3FF0A8BDC386993ED9D1CFBED29FD7BD07BE5DBEAB9889BEB626923D3226AEBB722FBC3DB9B34CBEE274113E21D692BD5B84803D1E51643EAB80AE3C8B41E8BDF25F5BBD3A8EC83DD24D08BDC24C62BD8B010BBD488A89BD827B903D50F010BEDE09943D5DA7A6BD1417173D2E8E153E05CB5DBD1192F2BD6A5E65BD30FAE4BBBE24EEBDC21062BE576513BDA3EA933D6370A53DA3B3873C5487583EB6D86BBD2B26BC3D9786073D1A809FBCA31DBB3D903E063E29A1903DE0A54D3DE4FEC3BC0F7E77BEAF3E65BEBB3DA03EF4EC7FBCA47BAF3E263754BD22A6E8BD4B87A03D29DD833C491161BD499A123E83B1FEBD57A23CBE1E47D93D9D8C19BC63C0963D86F192BD8AAF9CBE88D29A3CCBA3E83D8A8A353E15C687BD32BAC63D3AD172BD6BB3ECBD77EBFC3D205466BD12B434BE712892BD613CF73DAE2A813ED50E4EBEF4ABEBBD2991813EDC152A3EC69489BE1D2925BEA4EE073E65F60ABDBF1B0CBEA554493E67E719BDE05D4DBDF1255BBE2BF702BC6E3571BE55FD903E920EAFBB1426453EEB78C73D7F3A69BC558526BD9C645BBEE7C6583D9B1940BDEF7C4C3E51E89BBD7CD795BD985FFFBD087C44BDA8C10E3DAD2B8D3E64BE153D8C6C2ABEE64A1C3E3C3AC83D8329A33D3441E8BD47C607BD88913BBDC973823DD1967FBD0A1D1BBEA7F1893D705E85BD715B593C71A7123E9250C63D2B55263E44D04ABC6B8E50BEBB9A153D4ECD143D78BF20BDAC3BE1BCC1D12F3E1D65A5BCBC331F3E9E78403E3060673C921409BE5598153C43BB8CBB22769C3E03F9233E5B711C3D1EA65FBD3638B73EE7DA0B3E631BD73D972D33BD9CDDEFBC12EEAB3CB12026BEAB3008BE3BFF1EBE64B6B4BC350548BD9A2E9BBED1D7613EF9C4B93DE1E5283E792EB0BC7DE8243DFD899B3E443626BE2DA9ED3DDA8B353D2805AD3DC0AD0B3D0837CC3C2FEB1DBEE9C815BED9035CBD8FE7BDBD722B8D3D7C15C33C817D21BDDF6230BEB8E7A1BDCC8D663B8491273E25AFF63DE53BFA3C92D5C73B9180C13C582271BD6E044B3DF73D843D6B6585BDF294EFBC4BB8EEBB6F2A3F3EE75AA8BD075B193D8E4447BEFC5C993D0E368B3C07C6A73CB1789ABD3CB8A63D6674AC3C17854E3D132D34BE543075BE7F2614BE94CEA6BC8FACDBBD2C41A93D7C504D3E670886BE248950BD0E2746BEA856F0BD9056903E3B3F2FBB95E0703E9994BB3D6EC6D43D050AA5BD80F6743D349B063D42A0CF3DA493C43CAA1F393C9F81ACBD8FFE5ABE5B552B3E97059C3EF0A0A73DB93D4CBE3D9B26BD51B295BDD3CC13BDFE82123E98DD28BEB880963E0D98EB3D6EFE09BCF3BFC7BD0B6F663E3D0B72BD0B891C3D4D77233E180E863E069B27BDE728F1BD4E5C2E3C2D4109BE62B7283EA820CFBCBDDCABBDA4F67B3D5C0406BE9FF54ABED9A4B43DD354B1BC0D2391BDDC22603D9FD950BEA23D263DD112493EBFD80BBED50976BEBDD7983BDD32163DC92193BD57F1793EC207C6BD4B47463EFFCD443ED6314B3E19F5A7BC491F82BE2ABB02BC59DA783DF9F049BD0A954F3EB0F1EDBCB74A4F3D52E87F3E5DB1353E4B63B3BCBDED93BD5D5591BD6E11313EDF058B3EE52083BD39F1093EB66D1F3E85C3F6BC323A033E2F491D3E170382BEB968DE3C256FFC3D2827B5BE182732BE07951DBB54032FBE14F3363D38750DBE857DB73D8184EE3C34A4473E72AF73BE9173A93D216EA13D75D8FFBD44C148BECD5F0ABCFFA9123EBCD4FABD5F3B16BD57FD5B3E9F4E6A3C08C4013EFCA13CBC6C5BA03C84BF9DBD402118BCBDEE9DBD960A18BEF0D0543EFF93873ED62A333A47BF25BE65507E3EE6BA123D934123BD13AF67BD0E8339BDD33462BED939453D946E95BD7333803D0C32933D0E24DEBD88202CBEEB0A27BD64A84EBC864DC9BD7BC6F03C0CC88F3DC8BF50BE4DAD9ABCF401E4BD52A61B3E2B5F10BEBA7D2C3EFA0C2BBCC6907ABD1091853EC75231BD5561EF3D1D7349BE2031C43CC99A75BE252A01BE3FBA5BBEB36C283EC069663E8151B0BC72779DBDD84B47BADBF983BCA6C932BD1E1EEDBDF95EB43ED8DA503D6FEDC83D01F5C6BDC82EA6BC5AFE5F3D520B02BE79B8ADBEBA9F25BE2EFAB7BD341AD43C5D98243E0C02613D47A8FBBA078A0B3E9576113DF1BC413D9568B6BDAE7320BD115B1E3E7527563E99B74ABDE83ECEBD11C6CD3DB95326BE14E8593D519855BD7663F4BB781C0D3EC4A440BEEE72C63D9AE7293DB98F463EB6C9DC3DBE45013D5CB9E2BDF386313DCD0A0CBDA6DA6EBEA3E02B3DA199733E2714E7BDA6048FBDB0A8443DADB84ABE2A973ABD4F2D11BE180CDDBB66374B3B97101FBE80115BBE8DDBC13D7DF62A3E9199F4BCCA49923C702E903D9062043E6B44EABD024807BE233846BC1E24FFBB465B5BBBC346D33D5D33C53C69193F3DF2C2493DB78EEABCD2F155BD33ADED3DA1A3013E2535AEBDABBC1A3ED33012BEAB869F3CC2438E3DEEF2EFBD78C7B93E3CCB0A3E771CAFBD7546C1BB5D6046BD340E803E9F9F143D611E4FBD407129BD0D064FBC6F8151BDAAEA2F3ED505F23DD51DF73DB377353E45B885BD8584B83E9A3E06BD9F4B9F3D87F2DBBD074D473EDD10C53D8742003E8F471CBECA2FEE3DB7033B3E765D8ABD908C5DBE1594ADBDAAFBE0BD757EE33DF7BD5D3ECD60143E919805BE4A75EF3D3DAC6DBD1832F7BDE1BEB53D214E0EBDE67A9BBDF988253E0723D23D86923EBEE5691DBE8D4E6EBEA1A41CBEA9F7EC3BC54F65BE7D6B81BD4AC1BB3D6566133D039E703E21F25D3D3B62B5BCF3CCA6BCD51AC6BD451ACEBC56B499BE64D836BE7DB13D3DB2FFD53DA7720CBECAAF1FBE37AFD4BDB4860D3E7E83893DFB86BF3BF722DFBCC1B8D5BD4A59CE3DBAB4A2BEF130393EC8BAAABD534115BEBCE74A3DF78E3F3E890F893D7495A5BD9DC3FF3C964BA4BD1EB242BDB780493C856B15BED967AF3EBA8292BD06511CBE50EA08BE94D094BCBFBC9EBE56042ABC1613803D4365293DA2A06ABC569A0EBEF7BB073D7ED628BD524E8EBD754F5DBE7629463C7C91603DE874F33CCC7B4A3D4292693E201B82BDAAC326BE04F14B3C6EE0213EABE7C73CE09BFBBDFBF3B8BCE19F663DA11639BE3B3C0A3DFE45873E29EAD53DBED28ABD944C813D9F5B67BDAD5884BD8E8F33BEB37435BEFFBB4E3E601AF7BDAA9721BEFA48853D23CAAB3DB495443E7E086EBDA1B991BE8ADB603EA449DF3B55A5D23D445E9DBD08BA27BE95E33BBE4B5F58BC1CDF613E171A08BE0EDC2DBE6F66443DB09E2ABD8DCE0FBD8DD8453E6EC7D8BDAA67633EFCFB77BC5D9C19BDF9C6CDBDDF14AE3DDAECFF3C1BF6D43DFF53133D6B651C3D7925223D8D9C0EBE3FC9E8BD45611DBE4EA6923D21537CBCDEF686BEDCD5953ECC1F46BEA81729BEDF0CD73C4A14C33D35265C3D78B1AABD9BFB273DDDA8433ED2A209BE38C8943E14D7A0BC5FCEBB3D7E52A4BD92736EBE7E37F03DC54BA03C3502563E21EC283E8D4F673E3BBAFF3D5E28AABDCD3F26BD9712853D4C1B96BDECF2C6BD8589E1BD9303123D3554B23DD08589BCECB1853CE8CC99BDE92298BE812D18BEFB4961BDE6D24E3C83479C3DB1601DBDDAE9D4BB9ED5B0BD911B863E1F673E3EB70A7ABEA630513ECD2668BCE20F473E1500933C87CBEB3DAEE6DD3DB2166FBD10A14C3D55488A3E6A1A76BD9235F83B5958C13A4F3ECBBD0904B3BDE7CBA3BD00433BBE316039BDA8FD9CBD10DC3DBE2CB4873C64D6A03D0AFDAD3E4F03FDBD1CFB00BE5452E53DFBDC363EBA4EF9BD73C31D3D81536CBEC311D43D0A8A3ABEBC9A7C3D9F253F3D6D0EB63D85AAEC3D855CFABD3D3211BB74B2FBBD3311093EE8AA0A3D8486713DE3EF4FBE0DC9643E153306BEEDF80D3DA3158DBDECD93B3EE2D440BEE85AD43D12DD0FBEAFAD963B1C76AFBD914D573E17F2D03D4FFB32BE0D15293D240B12BE1035D83D8613E6BDE4DAF0BDBF98F63C97A03EBEB084D63D8EE266BE6714DDBC96AE53BE75EA5BBB9E4EB4BD7EDE6D3EB4329CBC13D30C3C66F2C3BC788C233DC247763D43B6293D594AF83D72B840BD64FC803CAD49183E0A925B3EF76C773D595936BDC9F7FF3C38F2EABDBE3B153E5A0B383D39EBEFBEF21E8CBD9425C5BD12EB84BE5FF3ECBDA3AC55BDD72A253EA92D68BD45AE8F3B0ACAFEBC543D693D0E6B7ABE0B58DBBD32127DBD9697D33D87BEBCBB1399523DE41DE23D48B2EA3CE90D73BDBC1DD1BDE94908BD96DEA0BDBF4A9FBD315EAE3D864E0C3EAB41243E6F9619BD2B4D7E3E53B3DCBD9F19893ED585043EB7695ABDCB135ABC12FDB93D2666253D53C37FBE5F7D25BCEC891A3D62C49FBC448C14BEAF52573CFC8144BE0F6A2A3D18AA0A3B2DACC6BDE0ED2ABCCBF2F0BD694C1C3DDD733FBEE98A5FBD4BBD03BE8AA66F3DD3B0A8BB6B3DADBC0EEAE63D150958BE54C4F43DE314EB3D1B4265BDFE1ECE3D44C4F93C37812D3E57FFA13D58E50B3EABFC7CBD86C5553D23891B3D274EE73D5AF5B1BD4D8E27BD77A2953D67CDC2BD7731AC3CFFA1173E88D7AE3D973F8EBE0F33943E673869BE70EF703D9904E93D98CC9ABD26EC02BE3BCAE9BDD8B8BB3D69094D3D4A661CBD31E4F73C67DE913E6AEBF83D8C1FDC3C899DE03C57E5AC3D259BE43DA3C3A6BD6F3FE33E23BD40BC608CCABE6B4B75BD1EA698BEE8574B3D26AD0E3E0380A9BEEDF41EBE5D14593D731D813E581DB7BDC29C97BD7B2CAABD760C4ABEDB3E0C3D5A5A873D9198A03CB7B4333E28ED08BDFFD2523EFE051F3E0D28FBBC22FD05BE3A000ABEB067073D9EE68ABD6A5C253E89B71CBE945E25BE4B09973E433C37BDF75DC5BDD824D33D8F27A13EFAA5453B38977EBD7C35B23D77B02CBD28791C3D0B23713CD6818EBD5C28533E683534BEBF4C4DBD9D6F63BE36BEE03D83767D3E025207BD7EDE53BD1C513ABEAE1B1BBD064BFD3C9865303EE842BE3DBC33853E37CA253EF447893DC8AA6A3DDB62CCBDDBC7A83DD7CD72BCE8EA663EC6B34FBCEB9907BE0CFB4B3E74334FBE2215543DB857D8BD43A4213EFE45ADBEBF80DCBDE19DF8BC19A53BBECB8ED73D1E70193E5BE1EB3D6231AABC8B433EBEF2C497BD5FF9853E1B176FBE499600BE5AC3BE3C4174A0BD7E66F5BB841D4B3E1A97403E5F36933ED63C8A3E1FDE143EC490093E4DEAFA3DC1C3FCBCD0FAA13DFCC38E3C84F3BCBD0B80D53B2DAF2BBE5C9CAD3C4498F8BCA56431BD523047BD288A57BC12730EBE52FC17BDBCB941BD6493B1BDD4EF2CBCB43C593EDA6A363E8CF404BE6116DB3C0869A13E3BE91ABEF3FE0BBE13D03F3E8E61343EEDFD903C55E3883D2F6EB4BEC20879BE336658BD7E42933E9BC30EBE0B351C3E8F1D88BDD75D31BD7CE7B5BCF2F6BABD08CBC2BCE382203DE085DE3992D93B3D7A3F533EB8B381BDC87A85BD052291BE025BA7BDDCE4CEBC5C6670BDFDD836BE48C4323E29F4F43A1161303EDDFD80BDBA2D8EBE28AFC8BC9458E8BD199E1C3EA19F813D2723EEBD203696BEE7C68CBE20E38C3C64C390BC102CA3BD013B9ABD13531F3C560B56BEE4332FBD42FE6FBC40D92E3C3E81EDBDAA7D8EBC8C8411BD6FD8D6BC075F87BDBA46F5BD3C0ABDBD046C0FBD07F927BE74E3743EAC7A30BEE28317BE1D69F83D67522C3E9C832D3EB8D207BE48F670BE12EEB23DD303913DC60BAF3DB3ED9E3E4FAFB2BC7565C53CCEFC863D4C399EBDFAE6163DCB37CFBC83E9783E5F416DBBB8A347BEE9381FBEE770923D565260BD372013BE60E213BE7E4924BC74DA05BEE56299BD46A0A03D79BCCDBCCAED96BE9BF8DABDEFF3CFBD633EA4BEC0C642BD96D187BC40D88F3D1AF98EBB032A693D70E261BD941C4FBE07A8FA3D116AFC3DA240033EA41773BE2A6AA8B8921625BA5AB0B2BD4A942BBE944407BE79DC78BE59718BBDD67833BE2153A03D3C3D6F3D0BBD1EBEE4EB44BEE7E240BEF457A2BDA269E73D4041CE3D50A60D3D13F7A23D234DECBDABC955BEC488813D4425D9BDE768903D972222BE84803B3E7CDDE73D775A3DBD36AA87BDBF6B203E2726D3BCC5743B3D564B9CBE91561B3DEA504C3EB4BE8CBEE7A8A4BD0935013D6C9DBC3C7B3FE63D6AEDCCBC6A575EBE56A78FBB7DA105BE70A3F4BDEE2E23BEAC15DE3D5C0B4CBD9EE0C13DDA6BA5BDF41C79BD794504BDCD2198BDA44796BD9BF680BED1F5323E406D24BE57F306BDAA0116BE19E01EBC0C7A46BE03252D3EEE4802BE3205A3BD21F8E23C67DF423BECEE463EB9E3883C28180D3E88C961BEAFDDA2BE76C804BD89E3DFBA5605B73D29B089BC1194193D3979A53DE8517BBE1D8991BD32B04CBC601C9BBDEBF25A3D5A17223EA746883DC513ADBD1EBAA2BD703BA3BC5E93BE3C65CE93BECA2D00BEE6E15BBDE4938D3E93DE063CF8A3143D59EC0EBEA9D7CEBD44805B3E2FD1213CFEA7AABDD9FA46BD5FEE9B3E3AA194BD1EF21EBE702DA8BDE384A8BDF83F823D7A3897BEAB27C63D9043F4BD9154233CFC9CFF3BC85340BE03B7B2BDD839BFBCB0579DBD4681173E43E05D3EFABCCB3D7150723DB5F95C3C237292BB21CB4DBE5F1AC7BDFA02953D3B3C9DBDF337BDBCD2F736BC22E5813E1B8EB7BB9BC4943D3DABD73BDE51663EFC45943EB13009BD143ABEBC587888BE4AAF0B3CC5213BBE81443A3EEDC76F3DC400173ED29B8DBD0EF122BE2072C03D1E91D73C15E2C1BD5B82F2BD1A07B7BC24C7C53BDC75AD3DB6769E3D6E4D8F3E2F154A3D45E0B73DBAB1AA3B5E1E93BEBBAC67BE00E212BE597E44BD2DDB0F3D25E14BBED10A113EABD114BD2DC9233DFE3E1EBEFF1922BDDB689BBD669F273D418183BEB4679BBD32C7473E0D7C1F3DC80214BE7D760C3B537BDD3C959488BEACEB88BE1048A73D26C9F23C6331343E954F81BD85D040BE6D92C5BC0A1B7A3E421994BE1A6D9C3EB5798E3E45E82F3D262DBA3DDE9084BD0E21903C16B20F3E31A929BDB0A7A23C23EE613D48571B3E9F3F49BEABEBDE3D5A7AEDBDE10CB0BD44B9743D5B69BFBBB14F26BEF0B9103DDE8E693E",
      torch_tensor_56_torch.float32: "0x040000004EBF75BE49814A3E1D933ABE54ACAFBCE2988BBE0EAC97BE644C733EB7688ABEFA0CD8BC33F460BEED266DBEF7718A3DDC31C0BDE29C91BE8F36D03D934231BEA531913E675FB1BC7424253CEF9FD63DC10F083E4D729F3BD2EB193EB2CBD9BDA8284DBEA1E0583E11F357BE6D97C3BCDAB3C03C27A33F3E517008BE565C31BE23C2303E9AA22BBBCBDA69BE50645ABEC1508FBEEBF50DBED0588EBE426698BE302B50BE2CDC90BEA18FCF3C0DED053DDE080CBE667385BE46E3803E804B17BCB47D113EB7EB06BE1AAE983CC27395BEC54A11BEB3F9263EA79BB6BD62EC823E",
      torch_tensor_56_32_torch.float32: "0x04000000C1FDA53EF15F183E4DF4DC3B300A95BDC5910BBEFF8201BEAE95BABD27779C3DC0DCB8BE8C0533BC2F70103E1656B5BD4FBAF73C84EB0BBE629671BD8BD465BD2949633D03CF1E3E3DC06A3E2C7FFB3D17D19E3EDECB1CBEFE164EBEDEB66D3EE30A06BDE7CE183E3A9EA0BD29B764BEC4183B3E5D4D963D042DDD3D415D213E1AED92BD5AEF3A3E3FB8213E111FA03C74256BBCE987823C78F93FBEF597BF3D5FA1063E9373663E8020193E84839EBD1D6EE7BEA48B81BB34FD683E2E070BBE5FD01C3E45FCB3BE5C75983CC2E0283DB407FBBD1F3B813E76090BBE4DD9153D16530C3EB9C3043D657145BB8D989FBD517983BE90EB1F3EA02DBBBDD0B024BEDBA91ABC179C15BE636514BE2BFB00BE111B193DE5CD083E118A203E83B8C03DB1D356BE0209713E3AC31B3E24A62DBE706D0ABFE1BA6E3B1E90FA3CEC925E3E03BA2EBE1AC1733EFF8EFB3CD527943DC3389CBE8AA2823D03E5D8BCA0DE933DF8C4A1BD96BDB8BDE4E0EF3C8EC5113D2222B43D963E09BE5EF9963DBA62923DC85A903EBB2574BD917B0E3E80C6033E99D9CCBDE174E43D93C4C93C014A0D3E4FE3183F73688EBC0A4090BE0609E5BD99BB8C3E6E7994BD2F36363D69E5B53BFDB545BD811234BD9B7FC6BD319943BED659723CE83E4ABD7B0D3FBE247F49BED0AE23BD0D49DCBDF37594BE9BA945BEE4379E3DADC23EBEB1B681BDB9A78ABE13E28F3E132B8FBEB8BC0C3EF922083DC9A610BEE51FD4BDB7D6C23C5E5DB73C5C5F043E4E4362BE434282BEAAD273BD4DA289BD449E8DBD8EE0ADBD013FA43D737E903E406FB1BE685C653E3DEB203E6E96EBBD08541B3ED2154EBD3B38023E69EEC23E1E8C4BBE651E5CBE0BA53DBE34CEC43DECC0963E33E0103E1A5435BE4914B1BD8685513BD2D9C63DF37DCEBCAD27933E72348ABD3CA7173C7068A3BE14C3ADBCB63358BD5E8A1FBE88F937BDBF895DBE3839B83C4156C8BC776DA43E2CEA3F3E71D2E13D6E24CFBD1E18C03DF492AEBD8826B73DA5BA103E24124BBE8FC3EC3D913A3FBD720541BD6F883ABDA93956BD97D3E0BD8C1EFF3D678F703E97167DBDC7173DBDB9DB623EE3CC5BBC9B4E793DFF457F3EFA23A73EA276903BB6263D3E1C82F43DF18F0C3B7BB544BECE69983BB73A5D3D541913BDA613A13E73E50FBE299E36BE801021BE027DCCBD1288433EBCA602BE77B70D3ECC7879BE46CD4EBD9A27E83C2804F63C1AD0113C62E6C5BDEA884E3D4DCA54BD244B01BE3FA2D5BDB2E364BEB3E4F0BD9D48FE3D9C2436BDD341C6BD17EB3ABE7AECEC3DE34BD0BDAA445CBEFCCFADBA11FD313E8B3B563ECE0C1ABEC336C7BB4B71FDBDF4F5F6BDCC5E46BE69DDD9BE595B1DBD32328F3DDF0CBC3EEEBE713E4FC09A3D6DC50FBE5078603E07527ABE5608453D6D7C6E3DFC0A123ECC22D03C22855BBD966A823CE0786CBE14AA1ABEF08D563C6DEAA83E1606D63D92B2293EC327D9BD4650093EA1BE99BC970F4BBD334FCABD38E6F33D617C283E1CA2B8BDA1049BBEE96710BE36E9563E7C7446BE7F111D3ECC1CCE3DEC2755BE44483B3D0DB707BE244F933E6A79C33D48DF26BD84850FBD3B8D6D3DE232A4BD4B48D93DB02D4FBC9F2E27BD8E07893D89158BBD7A5519BE0A85293D4F576BBDCC6D243E3DEE363CA897E7BD3EB4A8BCEDAC093E29258EBE0704C73E9EC5583DE58D01BEA1E23B3D00BCAB3DF88DB63CB5A70EBE80D403BECAB040BE56F8443EBF91AFBE495E8EBEE9B7FDB91F170ABEB013453D87DFE03BA41E893EAFAD2C3ED09D78BD2594F7BC9768EEBDAE1841BE61CFA93DDD17323D8680773DBDE993BE5674B73ED06594BD475907BE159C80BD47B4C43DD5CAB4BE5F2B073D9714B7BEE425A93EB08B713D753EB8BE992680BDA03683BC839D60BE802B91BE032B933D432DCBBD4FBCD23D0C2E413E9B35563E6929A73E25E120BEFFE905BDE42D5FBE7CA29B3DD2F503BE2286953D81C592BE3CF1743EA32CE23CA23918BE06A5113D327747BEAF54F5BD84513BBE07BD1E3E9FE6B0BAE07459BD0DCDA2BEF65010BE653B94BEB3302FBEF249873D4588F63DD3DDB0BE2C65C73DFD6B3ABEF0EB853E73E5C73D1674FD3DFEF0193D02253E3E28C88ABDF245EABC45FAB13E1AC7023EAE002A3E986F04BC62E37FBEB469273EE124593D6CD5C6BDAC43953E143C04BE97551D3E60B03D3E57E51E3D9344983E226FBDBDB373283E60A347BD09E7E33D69EE6CBD4A3C6DBDA1DA143E0B59EBBD813FEB3E96F9D93E00DD05BE661308BE4385CA3CFF1CA73E96BB843EF4D91C3E6582F13D5D4A23BD904347BE9F7A213BBD17843EFF04B83D0637263EC6F9F73D998AF5BE4284A9BE92A2313E56E0F7BDFA54183E3F0616BEA766153D9B781C3C22049D3D1DD166BC4BBE8B3EC4FC7EBC74AA43BEFC88B93EB389AEBC5A7E5ABDD51BFABD2C0DCCBD24FE9ABD7C61433E8117F03E4ECFE0BDFE0D393EE68E383E049C5DBEE1D395BE5012C53C26EA073B2532523DD6E65EBEABA7823D3C6158BDCEDD913EBEFB85BE9C5F0DBC8405B0BD51FBC73DA5AF333E19014CBE9564F33CE585C0BEFA00543BAFA25DBE3E33A63D6FE343BEF9CD0FBE1BF314BCEBB5843D5CBB90BE4B6A2E3ED0CD1F3D6FC8063CB9FA8CBD5BC7963D67A7B13CDE878A3DE0F9CCBD95BA913DAC40F2BD063AB2BE26621ABEF1DD2B3E961DFABDBCC39EBE423155BE6D9BB33E7FCEAC3D719A58BCDA96F43D5C49F83CEFFA73BEF410EC3D496A35BC0B24803BF35F4B3E81C6133E27FC87BE19D361BDD6BE52BE3D29813EF41F553D011391BD486CDC3E7E33E53D8938593E433E59BE0F824ABEC78F9D3EF54F09BEE2B9D63D838E11BE626CE13D737E9E3C8AF0C13D3D7C6F3DD13C4B3ED3F6743D75BA19BD7797F4BE4E9A0BBE834F6ABD5D41C53D8B8836BDA1AE7B3D9BB48A3E379975BD9813C33D662A0B3EF6B9563E0FDD173E61D39FBE5F2918BE09E1193EECEC25BEE59501BE9769FF3D7E70863ED9A8233DF9F4A2BDF08F013F4031CDBDD96DD53E6D865D3D53178ABC644824BDD4A2313D96E7413EA721693C7A624B3E40AC353E8E2A8E3E92D525BE208BA2BDCDD05E3E049A8C3C9D57AABDCF4E4D3E7E51A23C01FE89BE58E3DD3D517453BED5F5313ECF25D33C445604BE454E8C3D8318CA3CB8995CBDF7B9503EBD66EE3D8298F2BB5F8FB93C78830C3E03DF30BDBFD2C9BE0357973C22FA5ABE23AAB53E59675D3EBD89193D72C0E6BD46089B3D951AC7BD2FB9753E7739FF3DC4528BBDAEAFB9BDBF77EB3E05A3703D233D65BDD98511BD5B40443CF08DC33DB59F983E1CCD9ABB04711DBDB7D868BE64CF843E73703EBC269D26BD7B10A3BBA8C68BBECDC2463E1CEF0B3E460442BDA0D48D3E14F89B3E15669EBD1B62D23C92E7993EE78B9CBEFA0298BD7FC10A3E2B4605BC913AA93D34CAA5BE6B25BD3E5B8B273EB6F0203EAA1C103F8CC2713E383DF6BCE09F133DC9506BBEDA8246BE9EB8BCBD09B600BDC85725BE2122853E3162273E7C74263D43A804BEAC7DCF3D05DA44BDF52B0D3ECBD990BEBD5E263E4C20523EA8A8343DD88AAC3E6B35A9BEBB70D3BE7E7ED6BCCE498C3E881570BBD85BC2BB940A35BD75F999BE385425BC9FE0F5BD9D6DB3BD5C09EA3CFF81873D8DB74D3E9C62FBBD8A60D23C090478BE0169C63E5147AABEAF9415BEFD4894BEA3F56FBCE959BEBDEAB1DBBD02AA4A3EE7B273BDA301C03DD0FDB23E60F77CBE3817CFBDED5CEE3CA51E17BEA702BEBD1679323E308C413B60FF75BBC347C1BD962EB3BE449800BE33A780BE0D875FBD8A056C3EC53365BE2A0DB2BD3FCA273D8E0713BD0F1CC13D9B9B163D71A2933D4F14BF3E8C1B943E8FFAC83E790272BEA5550BBC2089A8BD7B0C9BBD9BA5A0BD2B9A93BE50B01B3E3E2E02BE04601D3E79FDE63DED7183BDDD9E1CBE022E2E3E4CAB8B3DD405663ED1ABCCBDD739CC3D48D79FBEC82F8BBEC0B0613E9AC41F3E37C5F13D6A5D7E3EA128C3BCE0ACABBEEEC490BD4E6131BE544CB2BD6EB781BBB898793E3D6048BE2BBE29BE55BDD4BD6D8F113E2D241EBC1B2C33BEB1ABEE3D9DC448BE15049C3D5AFC84BD5B648CBE2ADBC63C391E91BDA34A59BE29182F3E472011BE91E5ACBE20E5F43DEE5D93BCB040723C738E4E3E0E9F373D622728BDFF8636BEF592B1BE1C5BC13D81E43D3E85F20ABE620751BD12CF44BE7A7F7CBED6FD68BDA023B0BCE23C27BD1317B03D02E1B83D2F82C63EE154ECBCE3F50DBDCAE024BEDA34B0BE8F29ADBC42AB173EFB123A3D89B140BEC46B44BD0578133D82F3B6BDED7D373DA94D9C3D7410BD3D23A0B33D3E53AB3E4305193EAD8B473EA2F4FB3D5E5284BC1B9A0CBD46B22BBE3C87EF3C8C4017BE2A410D3E96C40CBE4F503C3C85DF4F3E7B9A623DDC672BBE776E983D642F8C3ECE35FD3E161526BEE7A721BE4F16AFBD2CA0403CECD783BE018A3FBD01CB263DFB54DCBCA14D08BDA863CB3D1964FEBD81611F3F867E22BE08758FBD4787243ED8606D3E784F9D3E66EC7EBD01189F3E9E91C0BDC1018B3D97F3883E3F0D253C5AEB81BC8409D23D3BFF10BED2327ABDFC89B9BDDFBFCEBD7642913DC645323E906743BED1EAA5BE45519CBE08001D3D6D86ADBDFBC28CBE6ADC27BEA74A033EA3CC033E75C90C3DCCF4C8BD84D0CF3DC4CA89BD54BA033D6B43C73E2CA3BABC4372B4BD6B4D89BE72D9F0BDC38701BD6AD97D3EB55520BE245B16BC469B293BD629B83C665BD7BE7DB2233EF3D08C3EC5307A3E18325A3E9B41853DFB9941BED3F8BBBDC4FB84BE5AD08E3E7965FBBD7FC0803CCB9895BD50FF52BE16D358BE4CDE1ABD6D5C5ABE33A9AC3B68ED04BF6B2AD8BD69F3DC3D5BFA7DBE765E52BE86E5E7BC8BEDC33ED3B489BC8F57AE3DF068D53E5148C63C5BD57B3E3C81953D395BBC3EC054053E356AB43DBD3C91BE800FA53E9B920B3E796C46BD27A9483CF51C323E4B218BBDAF5CEEBDAE1A13BED7809DBEC19351BE5007C5BD5565783CF4D35C3E1D614FBE1822EEBC27DBF43D2750B6BD5DCAE8BD4D719E3D87045B3E87A10ABD2C22DCBD75BB2FBEB5BAD4BCE98C44BBA91B523DA665ACBB083B06BE7F95673E91BDB13E65E3573D1FC6DF3DFF2A16BE15F9C5BC891F783DE633EC3D0396F2BD4E9B29BE8746123E02D94ABE2E508C3BFFA844BD357CE33E733EC0BE6AC99ABD438F3FBE214FA13DC05BF9BC09D89E3EFA6C0D3D9D31C53D93595ABE9AEF9BBE189726BEEF441ABD2A631B3D0822B93EB5CECB3CEA5B5EBE2595BE3D25FCA0BE5B35A8BDAA57623ECA92453E85BA0FBEC1C986BD1AC584BCD6367EBD75BB543EA221683EDC1C363E5ED3803DD0A8003E5FB65F3CCA689C3D4DE5453E2BA45ABE211F35BE843B8BBED8AD7C3CD1BE52BEC742523E1F857B3D25BB86BEBEB1F43C876694BD0EEAC13EC4BA0F3E59E10A3E525A96BDA4A5BEBD88047CBE637116BDB0DE5EBEC92C603EE1B228BE5E485C3E981E903D3A5B10BD0C24B83D4AC737BEA1709BBDA30A3E3E7DD6BC3ED62582BDA8E2CE3E0DB830BE2DB6ED3D3EFF84BE6BF4B4BD32AC993E405ACA3D636C4ABE82311DBDB8B019BFF081E2BDF683D5BB05FFF73EFB1D97BD81A0FCBC361741BDAAAC13BECE2105BE54AE12BEF7EC2EBD0123653E1985A4BC3121BF3E8171ABBE1680623C4B2E463C3095483D6ED4A43C86639C3D82772DBE334555BE606C1E3E0C96F9BD01858E3E6D9D823ED8C0DBBDCE2FDC3DA4DEE33DB4A93B3DFB4D4A3EF43FEE3CFB81DEBD26CDCABE6BD7B03D8110853C3845133EEB2C4DBD9EBD9CBDC2F1463DC739DB3DC58DAC3C686AE9BDB4C34ABEC71993BED63FDCBD2FA1B23DE8DC76BE49BA533DE56EFA3DAA0D953ECBE137BD83B084BDEF7EA13ED911AFBDF4AC73BD783DB4BEBC29B73BECDE07BE17DCC7BE0C43B6BDE42F3CBD861E63BEECA7803ED8F25ABDAB9807BEF5A03EBE15D1EC3C12E2A23D623C473D8D7AE33DFC2EE0BD775D20BCB3FFE3BC4DDB88BE1FC32ABC775D123EE42C86BCC541B33DDB8DEA3DA694DF3D2BE9B13D87D5A3BDE2A9AA3C4155203E00EE2A3D2DFC0EBE971D78BEE9AB053E4BCA173E27CC16BE1DC90EBD8CDAD6BD718A9DBDA084A2BED65650BE40F8823C3DF793BE0E27423E381DABBEE00814BD955B8D3EF42003BD601F563E8BF9BE3E8C5AAF3CCD59583BA66523BE3D84ECBD4573493DC983963DB0557D3D90F622BDB3C757BC345B45BE1A49ADBE939436BECC7829BEB9EBBD3D5C1FB4BD1FE84F3CCFA4143E8B4F30BDD118183EC983043EC53590BC7760953D9A5301BEC5B870BD87464A3C6E7D23BE88F8353EC5E35DBE0F30A83E2E61273EC0666FBD0A3E90BE9CFE89BEF4311CBEE8CF8B3E97B88F3EF44585BDC160FD3C8FE894BE827B23BDDDA7193D0867B5BC723F43BE8A187B3EC34810BDC9A7FB3D2CF462BE2A39283E5F68E3BDB152873D4230EF3C3C7BB0BC0996A83E52EC7ABEAD30F53CF64A80BE9FBA5D3E47D7BC3DE377943E4AAA1B3EBD08353DC69505BE0AC14BBD52E9D53CC853CFBD07F4BF3CC2973EBEDEFA983E4874B73CCE6798BDEEEC8D3C12C6513C3297E4BC10138B3DC2E415BBE5C1A8BE2A26D73D75007EBCBD2891BE832A16BD73E5EA3D245DD43D39D3863C9D8802BEDD27C8BD2F7C1FBEF01070BD380C0DBEC7C40ABEF518C83E507C603E202441BECCEC18BE882BE5BCF7E5143E9090303E6B335BBEFC704EBEC69382BD25AE3B3CCFBA093DE08E75BD61366F3C87BA1BBE79D01ABE06985D3EB514523E58791BBE324AEBBD92C04A3D7BFAD83D39FA5EBE2532673D6BEB5EBDB6F8F83B056E7EBD193EC6BEB3F63A3BF19F19BDD9894FBE66C4A83CD8679BBDE471E3BDD54A083D17245D3D2CD97DBBC4AEABBDBCD34BBE21000E3E7EFC03BD484FB03EF7E9833EB1C32F3E62E427BCC88F503DF4707B3E2BF1143E6C67883E29F055BD1855193EEAA0A6BCEF65943E62BD833EA13EDDBCF91D963E59CC9EBDE9EB963DF26F2F3E0BC4953E5F452DBED1F8043BE625FF3D20C0F7BEA9B3E63D7FD18F3DC1B44ABE0D61DDBD617018BE1B730E3ED95C0CBC2855F93E562C583CC9D639BE2F32023E04D602BE48B499BD3257323E074F283DE1ABD23DFFBE713D476808BE9A4CEA3D4876BE3DDBDAD03C2547183EA8EBE0BAACD71A3DE9AD7D3E606B873CFD1A34BEE2EB503A3784AC3DBD4CDB3DE08B923E4437DF3D113162BBCA960CBB160AE8BE6165343E93F0233EC5E5EB3D61E79F3E7C17D5BDFA5CE7BC0B58C03DDFE439BE309524BEF5E69DBD2EEBB2BC967F083E6B569B3D571989BDF0BE223CC891DFBDB045D6BDBFE8153BE61F72BE7931D5BC049A0EBD97A2103EFDE4D13DAF06913DF6045F3D6568D63E69945D3E21B78C3EED125CBEF7791B3E1C79AA3C8110AFBD97C949BCD94655BD1D7FC53C0CC78C3D69F3B63E15D4B6BC5EAD923DBDD0C7BDA0BAA03E6088123E0503FCBD04A2B7BDD4DFD63D7436D23E4F262A3E53AA483E2C41E33D70BD5F3E718C033DF69A74BDA274283DBF60E43D9745ABBE3B30D9BD0D6BF7BD0A969B3CE57755BDEB110ABD96191DBD0E3FE2BD9F904F3DC25A273EB8FD1B3E2A437A3C910E0D3E498556BE282DF2BC15657E3E7142F53D816D573CB62DFEBED11C4EBEE25D7BBE8A29063E398F3CBEBAF0183E2577903D9621FD3B92DB433E27DA333D684F023F04AE8E3C54C3BC3E91230FBEE152853DBC3EFDBDC9FF343EE7F925BE868C5ABD52D936BED2A518BDCF2819BE6052D4BE0DCEDFBD78CEA93E677CF53DDC8C773EEC11B4BC6C8731BE86A70FBC3C2080BE79CDA43D2B78DCBD867C29BE487296BC8A4D8A3AFEE95BBD1843F9BCADFD233DFFC574BEAD93FE3D128ABCBD6C745D3E1DDC04BCFED70CBDE8EFADBE3C20163E53A40F3E7937F13C5F2D4ABE937FC6BEBEE7C7BD81974B3D6704923EBA88693DE0CDE8BCD3CED43C177CC43D5ABFCE3D78DE4ABC12DC8EBC49B0D1BDDC0DD5BDAF8C873C97B0E13D0D594C3E31E3DBBD96C960BDA187883C94E60C3EA62489BBDD43013C89270BBE5944F63DEE02AFBD5080F8BDB52B6F3D2199523E09528DBE9C62653C60F5583DB0F7173F1B10ADBD70A36CBDA3F5083EB0D9FBBDEB9B5DBE95656C3EB2935A3BF4B715BE783BB2BD5319973D83C3FE3D9E6D5C3EB511753ED37D803E9FC9B23DA6CC403E503C09BE403328BE1DA8EE3C50BEDFBDCF283C3D182E573E283E06BEAFBE28BCAAC8AABD060A50BE9A037ABE262594BDF03770BE0C0458BDCEDBADBDB7EDC63DAB9BE3BDD4D1EDBD5DA086BEEFB431BEBB9D2E3E95172B3EC12F28BD34AC983DF93CFBBDD43102BE3047D23D97F045BD4EF0E13DFA325D3DFD4666BD8B02673ECF835F3E8EA0BFBC9B8602BD5C872DBEE284FD3DCC186BBEF33360BE7D57933E30D6B23E518B123EB777F0BE742FDEBC338408BD2E31433EA6E1A03C19A725BECA7B7DBE3C8F83BD79DF8B3CA3D2063E552530BE294978BD22D286BDA03E53BE9F4C05BFCA67DDBD0F34873E14BAF03D88DDE6BD5A6F063DA1FD8FBE551BD23EA5059FBCA9CBAE3DB4B64E3EBFE3AEBEBF13FEBD7241B1BE75206B3E0C8202BEF24D5B3EF351943EE371743E94125BBCEAEB29BE3981CE3D391B863D1CEE33BDADD95B3DAD8142BB3D0D38BE09543B3EC5312CBEA0BE613C5C01953E3605793DCEF3903EE1B787BE6E69583D4889913D0FA28ABDF08BBABDA8033B3EF0D7A5BD373811BD37CC35BEFAAD283E31D410BE65E313BEA68F8B3DB36627BEC85159BD973F9D3C3831553ECC4A09BA41D5B4BD5B49E0BCC33A463EBFD702BE04DC9FBD510ACF3DDD6A2CBE35A08A3CC93B0D3ECBB23CBE3B10A83D9A89EA3D1013FCBB40A5663D16929C3E9C176ABEB9E2CBBC641C833D11A5933D5E70DA3DFE77343E5D0BDF3D608EFFBD30DBCFBCA1CCEC3CDF986D3C13903C3E9CA01B3D8760CBBD9836C03E9F44033E51F90ABECA64243D0BB6B6BE049432BBB2FBF43D5CD1C73D1C9E303DB6B9AABDB544E73D60E2883E85028B3D7B5A4A3C741B2BBD0A40873E205956BE01E4BCBEB31F2CBE7142503C645E433E8D753BBE5A203EBE4DC6BC3D528CC23EF2ED5C3ECC8072BD5DE75FBD543834BB2698BA3E4027F1BD7C84B7BD52C2403E0608313D02ECD9BC2167D93DEBB243BB279E9DBE836C0C3E16FBD5BD6CCF85BE720E20BECC013DBE1D88723ECDB2B2BD7919A93DFB3ED53C585B0ABFCCE5883D810F9A3E0F2D273C372490BE6B09CD3DE24D9EBE367C65BE124291BE2335B5BDE57D2F3EA5D0013DE6A318BEC5E6F0BD1A25B5BD7ACC093D99D628BC0147B43EAE02BABDB421363EB7438C3E540C8D3C2614B5BE7655093DE9AA073EE7CC083EBA205C3E333984BDBE6A593EDC7CF93C147B9D3D23240ABE1928FC3C932B6DBDB1043F3E3436D93C4988ABBE59EA8C3EDF6E0ABE4B8215BE381BDE3B681BE4BE75E0883ED4B8A43D6ED1603E87AA033BA52E81BBD31DAE3E04A1B73D10F105BEA102313E6F4DF3BBF41D27BE7780873EB2C6A63E0C0B4ABEF2D3AABB5748433E89601D3E3B971A3E87F753BC1479A8BDFD6728BC01B58BBD97354D3E7FE0F2BCC98E4E3ED5CA93BEF3A948BCAA8A263E32B1543EACA1CC3DC78FC53E859FB4BD86593E3D48836E3C46B2923E243F6BBDBAE6CABC6DEABD3C4C0A0BBE674507BDCC2F99BDDB6711BCF045843DEC99433E1CFE05BE5852153E0F7B703EE182513CDE7C4E3EE2ECA4BE78E7D53C0BAD013EB739A3BE724929BEC74709BDC9E7543E1B598F3E713B3D3E9F9BA7BEF2368A3E13E239BEE142CD3D3C26E03DCDF6E73CB98A8EBE4866FFBD7DBA77BE52D9A13EE6228FBD61D12BBF2B46AABE4DD8983EAE7350BE4688B13D4B0852BE4EFFDDBDC6BBD33D9A2520BE14EC0EBE5A2A463DF57179BEE8CE053E41E0DF3D0CB503BDECAF50BC1615A83E41C5033EE414A4BEFE698BBD1AB330BE168F23BE32A5293DA646023D1E6D543E2DA5D23DE784EF3D2663A53D61F2743B52AAD03C7952B03DBAC1D03D39590FBED2BC3BBDF3658E3E0D7D42BD10FE4BBE3F203DBE10C7843E1DB3A9BDE9228ABE",
      torch_tensor_32_torch.float32_7: "0x04000000053067BEDD9C343E877D413D7F4B5D3E121595BE596243BE0706033E3D446F3E0F96013E8E0882BE38FC2F3ED2DB983E55EF7BBEF0E30EBE1A182ABE76FA4EBED4B13BBE5747E2BD31AF7FBE844A4C3E72E6B0BD5EB908BE203F703ED5A3493E0226E73D9ACAC53B9D3BD43D9828193EA1F0C23C38A4B3BDB89E8CBE411D643E",
      torch_tensor_32_torch.float32_6: "0x04000000DA46AD3FDA848C3F0FD1A73F542CA53F25E4823FEBA63E3FF2257B3F4A9C833F22D24A3FB4D98D3F424E153F304FB03F0389B33FBCC5723FA408823F6023163FA65A103F65E4713F2CAB6F3FC4321E3FFA26913FBCC56F3FF1743F3F17E0753FAD3B5B3F52BEAB3F9802033FBA5C743FDE7D113F1A50833F65084B3FA168A33F",
      torch_tensor_32_torch.float32_5: "0x04000000458D6C3EA8BD22BE0A2C7D3E3CD3E8BD2407203D379D3B3D9A03A53B518BF33DA37A793E7C7D9E3D809E393E92AF2FBE6D26333DEB40233E9A11E5BC325AC83D66DE56BEE312053EE0AF3A3DA8BC37BED92AC63D2C7103BE2DFC0F3DDA9147BD41C6D1BDBD54CE3D49A5673E0D282EBE314C7BBEB4C95DBD965D923E2E7471BE",
      torch_tensor_32_32_torch.float32_3: "0x04000000D90C3EBE34C247BE935F9BBCCD0820BE2D200A3E87CF273C57DFA73DBDD5413C6D329BBE15B5B23D56E5153E0FC850BE4B74B73D421FEB3E4DED7ABDC191FDBDE6E2A93E4975CDBD003209BE0BA73B3EC08FE6BDE3CD17BE885F4FBC1FE1E63DC55203BE2C97923EEC96AE3DE501243DB54B7FBE1F6DBEBD23FCA9BE4DAEC9BD138C183E4A37A53EAA769F3DCECA5E3E6DE7F1BDAA46203E0C284ABEF7CD80BEAA6DBC3DB1EA0BBDCC2488BDEE60CCBD860598BE250D543DB0D4DB3EBBAA9CBEDCB8E23EA10C35BEFF5C15BCDC47A63EE45CA53CDCD340BC4DE7D83E5680293EED53A2BD5EF8043D16C9C2BE3A9D743EBB475C3E37F1053D0C7ACDBD42617D3EFAB790BDF072633EF4EF953DA750993D9AD6B1BD052483BDDA4251BECCA07C3D0680ACBECDB8C7BC28E5AEBD67DD173E56FE26BDFFC3973DE393773D24AC573D82B10DBE18D2E73DBD9B47BD84968D3E105607BEBB71BA3D2382BFBC4B932EBE6F91783E448DDA3D7C8F2C3E8B12C4BC294E0E3F5382AB3E0280A0BD7A6618BE0D378DBC38D79C3EBEC92CBD085F9D3BFE63B4BD0BE00F3DF8057BBED9F16FBE3E5EF13D37B70EBD62E00CBD2B0F34BEA882613E2762C63DB37544BEAA4615BEC826173E7464DB3D7652293EC895363EFFBDB5BD82CE5DBC03D278BD107C363E1C3D18BEC29377BDB0381EBEFF262B3EC357483B4A4ACC3D948EBCBC775ADFBDA55F1D3E0E30573E8778593C0FE1B23D6835083CBEBBF63DB2D6B63DB1BC2FBE4C35ECBC30F6B5BE7991CEBD20741D3C911C81BD7D1CCCBD9D84403ECCDD94BED457BFBD5FCA4F3D3C2D033EEAE1DD3C6F691EBEDAEF5F3EA6D9483DDD6BF7BDA9491B3D662DCF3B97BD093EE4DB3C3EC7A0923DACC8AEBEFE492FBE3946C33DF5E9F23D3B3E323E876EA1BDD98483BD5AE4663E2EC4C0BDA68FA23E0B0B873C0C20D4BE201092BED1292C3EAB5D2A3E9F90ADBD5D5D7CBE50E8943EF384A4BD71933FBD08562F3D9462143D6BC52DBE218D8BBD4E79943E7209AF3C10D4923DC21C7C3C907010BE732246BE43832CBE9E2FFE3C4E58033ECB1FE53D390F40BDC26497BEB553A2BD0C33253DBD3FAD3E1F5C80BE129111BED4A7333E62B05BBC9D0B163E9B6D94BDCD466D3D38DA1ABF48422BBE84EB803D404AC13CDD8FC9BDB9DF2C3E4CEF593D9FA858BEB7CA403ED177013ED5F02E3EFF79F03D81C410BDD01CC53D597534BEC9A098BC9C58CF3E477A8C3D377A84BEAFF7A5BDB8F82A3E6CFD9FBE21CB76BBD9DBAD3E99DA8ABDC7D145BE79A84B3E68A8843D560C3DBE2940EABB873F8BBE244AA73DC7E7003D138800BCE4E2803D458D69BE9B29383DF315663EB1B2BFBD4C40D83D612C21BB277690BD7DBD1BBE3625EF3DE09E80BDD954D0BDC1B45BBE350F2FBE8764083E65FB8EBD52DA99BEDE7A403DA99208BFAC7B9D3D3E0F033E606590BEF9C6DABD395909BEDC335D3E17FBF73DB5C16ABBABB28FBDF05B0CBEFA723D3E5D56D6BD366A1ABEC84AAC3A0F309A3E42EB37BEC53841BE6679513EC1A3073DD69DAABD5B602FBE8945FA3D84409A3E3582633EE2C6A1BEC543AF3DF47CE33D3E1A123E76E4CDBE0C23CC3CAA96D1BC05035D3EA8FAB3BC734F86BE5C7890BD515B063ED29F72BE81216C3D1545A3BE6FB9033EAF5A65BE28E63FBE7576193C4B2B5E3DD24F47BE43145DBE00FF3CBD66550D3E670E18BD70C531BE7A6DF83E532442BEA9070FBE4986DEBD591C593EEA9CDCBE735B61BE922BAC3D496199BD01BAA03EF82A55BE4ABE9CBDA62772BEAD40EA3D23281F3EBC5AD73D8800B93CEB2BF13DEED33FBE779D17BDE58C7B3ED7054B3D6F1B8ABE158662BE1025CB3E026F1EBE8941D43AC5CC36BEE921BC3B24F68FBE181A84BD664597BE8388053E21BC04BD124B123F97B79D3EDFF04F3EA5D94FBDE816C23CF34CB7BEACFEA33D7FD2DC3EA96B6EBE53690DBEB1282D3CE3EC833E41241C3CB171F8BD4349EC3CDC00A2BDDF56E3BCD8A0213DBF950ABDAF5032BE7F690EBD84C82FBE0E59DB3D1C83273E7E3E76BD1CE4323EE3D349BBAE7AE4BD718269BE2A19983D18E40BBC68E381BEB541CBBD401A5BBDEA10B6BEC49AE53DF0513BBDCC7E44BE11E951BABD3AD73C88BA0EBEE9B39F3DFEE9543DEDB7CFBD79C1C1BE04EF163E0E53B1BD9100FDBDAA1ACCBE2016863DB4793FBD56328F3E45033A3D4501103DEAAEA83EB75B5EBD6FA8843EE2F354BDBF6026BC38A5C13D5C5A45BD8DC7563E6F6853BE4833ADBDE5DEA33E1464653DB780133D1D67333EA1BB7B3D96FDCF3CD49F72BEE786A5BD5036583C9E43073EA2DB03BE7C5940BD56D10F3E57408ABE94BC1ABECDB6C4BEA18EDD3DDD76A23D1F6B8B3E8C9AF6BE4261A13D58ACE6BDD5A50C3EBE97223EF333B73E7D359BBDC3FB69BDFBC3003EBFAC68BC179729BE43696BBD7B7AE73D5C8945BE6674D63D277A63BEB9CC4D3ED50685BEF91708BDE571BBBDC3B2ED3DF9ADE2BD8E1EB23C7F0F26BE4FC1BE3C6BA5CC3D626A64BE9FAC403EE147D93C940A5E3E7AD8ACBE40E4A0BD9BDE15BE8CF1DEBD8489263E04E0633EEAAF303DCA349CBDBC29383C4EEF393EB6C4263C3F1C3FBE71351BBD6E799FBEFFD3F93CD918803ECB0F31BDE2AA0DBDA3428FBD7C57E83D10A682BEA9DF3ABE8DD0813DA84676BE05311B3E9E482C3E5E53C9BE76FFD3BD97CE24BE4F49CEBB020F053EA8C51EBE9C1BA93E502EEDBC28FDF13D1654843DB986453E6A886DBD71E38EBD7856433DFF6F7FBE9B3DDCBD11718DBD9B15363ED5D3DD3E39192D3E9FF89D3DEB6BB53E8BA92A3ECBA533BDFF301ABEE530993B4BD4D4BED9C7F53DED20873DE704633C66BDB93BD668813D2C906FBC778C383EAFF10B3E35CFBEBD0DB4873EA29B46BEBB82B53D6B14CF3BAA1169BE821AC3BD515F2E3EE45594BDF51D143E133298BDF86E283EBCA8DDBD816C2ABD18E9633E46F42ABEACED62BE6FDDCCBD936310BD0830083FD36CB3BC07A5063E6A1793BBB1D1383D06D4A7BEE6E1263EFEF4173EB27D3EBD4084F0BC78B286BD9DC4E93D266CAEBD356D6FBD7473623ECF50F1BD79A18DBD4E0A04BCE448AFBB158A44BE2FD8903DBEA1C3BD26541FBDA7160ABD64CDC7BD3664483E365F1ABE668FC9BC82A7303E5F55183E97DF14BE7767093E116F673E91A26E3CB3CB17BBF5A58CBC6094063D914A2A3E49C855BEAE7163BDE837D2BE71B964BE864601BE116C1FBCF89A7B3EF2929C3D6C63BB3E14AF09BEA53FE2BBBB11C83CE8A4853DAA5916BDF6E497BD5B8D373E48EC6E3E43FD1B3E8E76CABDEC41F8BD6296303EB2A1513EE11307BEF000373E3570DB3E8AD9743C49881A3E121BDE3D7AA30F3E82022F3BA6D828BED0B300BD2D4F90BD9CAB8BBDA1DFBC3D769D9B3E6374243C30FB383E52C09B3EB878583E444F7B3ED52B85BE9705ABBEF756CBBD39F09BBE3EF6B43DF5672C3DC78A133E909C03BF065236BECCD2E13D088C2BBE85C7483E84BA4CBEDAFDDD3B4724F43CACAC113EC25D4A3ECA45B2BE945E263E94709D3D139CB2BDA3C82E3EE039943D29B47CBE12CD213E98D9EABD4A96F63C7105793EFF4BB7BDD0B7953EA5AB80BEF109D7BD5092F83DA1757DBDCFD0963D5C5B1B3E318C7A3D378CD53DD81C033DB31F4CBDE745B33CA9B2A33CC737DA3DF61B26BB61FE14BE9225883DF5B74D3D54DC22BD2199603C1092E0BE01F653BEEEF4A73D74BB363EC601BCBD309FDCBD82E89C3D11AF96BDAB5C42BEC4518B3ED2F69EBD0FF7B03D609456BEC1645A3E195C70BEE4F26D3C814A463EE07303BED2E5873D21DD3E3D207045BC99F4483E757BAE3BF2CA263E92C5363A8E97E3BC97A576BEC10347BDA11B993CBA55263D1EB7EB3C05488EBD72B00B3E0492F0BDC9DB99BE6C6CF73B2CE0E6BCC56763BE5DDA4ABE90C73EBE71BE1ABE2A65833E0324833E405774BCFA87E43E3577C63CD4E9D63D008770BE9A62923CF96366BD17CE043ECC76473EBA9A92BCE1753DBD5C6E993E7F957EBE986C313E94DD923D3C06A03EE93502BE4B14883CD811E6BD9BA7593D2E0C4BBDC15BC1BE5663213E1E5360BD614F39BE6D838C3EE8B4D23D38A4EFBD5C2AC33EC32182BD3556673EC5D345BE8F1A1F3C8AD1043E627DA53D9D770E3D5714B93D3652A5BE5DF140BE97F6E93D56A78C3DA744D43DEC8D403D2024583EFC9665BEE638533E5BACC83DCC8843BD872FECBB19A6753EB284EE3D399605BF44DA183EAECA873D85D8A93DFA4AA8BDC62B8CBDC43AB0BE37D588BEC02E5F3E2CA28BBEE8754DBEF8E7963D6237163EB53589BEB00A8FBC46CF343E1609D63EF22B5C3E65DC97BCAC108C3D349211BE795D2CBE5A2550BD57AADD3D2F8DA23D89C6013C94D8B83D1B8C36BE048B1ABEC4E097BD71A468BC1E62153EDDCB77BD72669A3C17A11DBD617C21BD2ADB9D3DF3468F3D156C2F3ECF54943D4A41033E686E5BBECC272E3DE11608BD750CE3BDC78FBE3D15D2CABD1A05EEBC60DFF63DC9A7FDBDEEF7963E5718F43E649980BEF7A70B3E5A512C3EC223983E9286D9BCDAA77B3E9BC967BE0844B8BD6761433E95B8303CBC7EFDBD312CC8BD5D310FBE296BAB3A15050E3D4325AB3EC97263BCE809CCBD488D52BD8128F63D9163953E628890BD12B282BEB74DCBBD1B7668BD659DFCBDE21386BC890214BEE70B51BED97F96BCB8DA663D391030BEAC23C23D2E37A9BEA2CF82BC104B4DBED0C53B3DA6A3FA3DC4EAA23E05C9413E11D55D3D96AAE5BE0C0CD33E5797B4BD85BED93DEBD0CCBD02C7DFBD514E8ABE93411A3E29D0B3BC67B5FE3D2711CDBCABA6F7BDDED41F3DE4F77BBE7024E33D72DE0CBD37DBF9BDF97DFA3D10366ABC305EA73D0E4199BC7DC884BDECC88DBE8D064ABE57B5A03EE2E2E4BD97FD7E3D5DB5BCBBF68E43BCA982F63C1E60CB3D3A7B80BEB34973BE9A7887BD295C34BE7368073EAC54DEBE57EF813E410D68BCB3FBA5BBF5EBD73ABC37893EFA5A9FBE87E66EBEB8FD723DBD5908BED49FDB3D8E88C73CF53C243D6D40E8BEE35DFEBDC03B59BE2D0EF73C5757793E33393B3EA06073BDAEB910BEBB1D873EFEF3203E5300743E53C3EA3E803EFEBD4F86433E32039C3E599345BDF6B8283D70287ABE7A36BB3E6739893E4B20FF3D5D620CBDB25C2C3EEFD3A2BD8472203C4C9325BED280283EAFA22CBE9A32A33D0EE59F3DAAD075BD76399E3C298EA0BE73CFE3BDF63364BDD0C5383EFA0143BEC19243BEBE999F3DA59248BD979EC93DBA3186BD109DD5BE457AB33EA33A923E5C26353E17E1B53E713804BC642F1EBDACBBCFBDD8A7B6BEB07FAC3CF6C59C3ECB073E3E0D31E5BD0A96833CD0820CBE3A6549BE79F37FBDF157E73D37B9FE3DAE16F0BB207019BDDC91E33D3A3734BE6A25C9BBDE08B73D54A8123ED866C8BD8D3E353E66E9363EEC60B0BEA03C84BEAC9895BC0D71C13D17DF21BEBB655F3DD379BDBCDD3C86BE17DD8BBDD6097E3E50DC9B3E17DB7BBD845FA13DE9D1E13D9BC2AA3EF1963B3D2291863D8B88453EDB02193D00A8BDBDD2DF8C3D3DDBD13DD82429BEA0E5E93C4103143E53DF013EE63DAFBCB1E703BEB8C4CB3D299B75BD7C6CE93D2091EEBDAA522BBDE4E6C0BD15FD093D624B8B3D6D1BDBBD531A0F3EC94B573E5BCFE03C779126BE2D6FA23E864FACBDE3DCE13D45478D3E78137CBE5D3108BE3F1686BDF3E233BEA039303DCE77AABEB5B949BE609FB83E88F2AEBD6CB2C4BDA9387DBD",
      torch_tensor_32_torch.float32_4: "0x04000000BA28C6BD2C6A09BE9C35D8BD4AE9223DF30A15BE7A4CF13D9A0247BC001ABB3B9357373E74A0893C75D494BE8C9F283E2C61993E34DAFEBCC4E00CBE3E555C3E0091ADBC1A1E18BEB6CB82BEFB9821BEDA4FCDBDB7777DBE5C9178BE391A48BEC10A75BD8487063E8AAF19BDC0AA463EF36A8F3EF04302BE3498273B3C8DB03D",
      torch_tensor_32_32_torch.float32_2: "0x0400000068892E3E8328D93D0B83BCBC464533BEBCE90ABDDF078EBC4219B13DAC8ACC3B05203F3E8308FDBC5CAC1DBE6AC91ABE01EC3E3E4EB0B5BDE8C6BB3D9E8ED9BD2B06993ED0778BBE95A48B3D5D15DF3C746DF43C11DA1A3D8BB30ABE756E36BE12FF863D67CE26BE650EEFBD7CE52BBD25BB693E979CC4BD1A60FA3DC17442BC1327523EE283E63D6601C0BDE4DCFBBDC535CB3DC82C26BD31F3AC3CD0B6343C16210CBE7580ACBD0DB783BDC10488BEA3D6513C8487E2BDB4D426BE3E19513DE78B3BBD51D5AD3CA52FD23EC012E5BEE2A532BECFCB2F3D5F4D9CBD56A435BE2FFD833DBC9D1EBEDB0C733D012C693EDFB8EABD785A42BEC49B15BEBA18DB3D4D6A083CF327863DB968273CA04E5EBE512C29BE97B17C3D24E44DBD3319643E9EEC7ABE1CFBFFBDE9227BBD1124963E44981F3F031208BF5BE55DBDD99A6FBCE46C53BE8148593C2CB25CBEDD9FA1BEEFF7A2BE8AEA13BD8FAE0ABE7E01B6BD2BFECF3CAA1F2F3EBF75C0BD62F70EBCA41906BE0CC68CBE0BA6F3BE74F085BC8FE5ACBD800FE03D968B6ABEA1BD80BE26AF20BEF073CDBDF4C10BBDB217BEBD7C7E22BE2E317F3EE8B4B03CAF5A103E514CC43D1EA51CBE993D053E0933943DCBA24BBE9032F03C42FC5BBD21044FBED744F7BDE698C4BD1063533C2E5EEBBD74FEA83D6278B43C96308EBE0FF1283D529BB5BCDCB7183EAD5DB73DDE2A073EBA0316BEEF9D15BCF3B9193E39EEECBD5EDB5A3E21292C3E667E79BEF72EDABD6A11B6BD4D1760BE717CE23DDB563FBEABA777BE1E9236BE9299F3BCD11A733DFE5E543EECCD6D3C9232D3BE4990CEBD84D8AA3DE4CFD43D2E8AF23D61A1ADBE8702EFBC09ED62BDB443A0BD122677BC85C0293E104D12BEB432433E0F5D8A3E7D2ED2BDD7139DBED1BEAB3DE7124CBE51F9893E2D583F3EDE75823C88F71CBEA6526D3E71CF6BBDA0CC7C3DC67408BEC3BC9F3E464738BC798741BEDB13D43D070EE2BDF306F93DBE5F8FBD118297BEBDB3E1BD9F662FBE9ADE97BD4C920A3E9E4F9F3DB3C595BDFF28243D257C33BC2C4C6D3DF4552B3D9EC280BDB04C65BDA3AFFC3D9FA67FBDEBE381BE9C88B9BD9370E9BD7A6A3DBE3208293E7815803E27341CBDA08C823CEE69CFBD707AC03DB7F884BD730B55BD47D3363E8DE822BC36F69EBEA515923D5EEB1A3B9C277B3B2549C6BE39037C3D771846BC628C3EBD9591643D75F88ABC251059BDB3C500BD99EAA63E6E67C43C71DA89BC20C8E5BCFBEE1DBEE64F753E9564333DF3A2503E93F2ABBE4303C3BD8CCF4F3EF435E93D3C9B433ED0699EBD01DC47BE66056ABE31A290BD81901E3C552D10BE98D6883E6E1915BCF427CABD2741773D5131CFBC774BBE3EAA2B01BD28DDD83D9CDC86BD4AADFB3D355BA5BE69C4083EAE39F13DAED5DE3D671CBDBE6F8E69BC2DB5343E35B9BE3E1E2D1C3E4031833D2A0085BE8C22DA3D8E9A82BEF77447BD4001743EF085F5BCD3094F3D1349223E341A0F3EFD108CBD8F58B4BC096FC4BDB9304CBE6BA3B5BDB62CC83D7D2390BE8D7C85BE04999ABE82112EBEF03142BC4BE959BE34CE58BDDE25C33D62D26A3EEFB192BE5A7A7BBE512ED4BD83A5C53ECD49B93DB44E04BE683952BD30FD0EBFB7A1273D9405B33DD92C7C3C7EFBF5BCE8E42DBDAE602FBE6B0C753DB9FF19BD01C76D3E330A2ABBEED0D5BD6509AD3C3C79883CF7568ABEC3F92DBE2939A9BD63F7843E53366C3D58821EBD08B9E2BA1ECB473EFD43233DFB1E4FBEF0CC533E8F3F0EBECF3E3F3D9A1053BEB54C9CBD91BF033EC1294EBE830C45BE4B829D3D4856123E9CCC86BEC30EF33D303B353E14FEA0BEE99A92BCFCEFA5BD3485ADBE14B4193EF008E03C8C5F5B3E9F8D883EC7556C3DF2CCF5BD6E31203EE6F0393E328B2F3D421ACABBCA9C463E8413233B4D55C83E59499E3D44BAA0BE5B4270BBCDFEB53BFD0034BD592A0A3E69A0843C2280313EDF3E09BD9761823CFE15B6BD30F56C3E8F6D983D4C850E3EEEC4BABD117437BEDB9F103E9F5009BEC402D3BE7D9D56BE974223BE266B23BCBE1F50BD51C20ABA28AFD2BC87C390BE3F1629BD008FAEBD2A71903E2780BBBEDEFA2F3EC3A9683E1753AEBD13AE903D10A02B3E4D06413EE06619BE5FDEF83DF647893E165E8BBD6504013D1ED414BE437D583D98294F3D72E0A6BD494726BEFF8B29BE508C7CBE3F9D3EBCC6FAB9BE86E3353D53266BBDB1FEAF3D2136ABBCDE10F9BCCEC780BE95A0B1BC7B9F4BBD42E4D33E819881BEF71505BEED9B00BE636582BCD0200F3E82BFF13C240A523D7742A5BDFA59E4BD3F8B57BD3656083F83E40DBED8EDF73DE21E503CC9D51BBEDFA075BE26966BBE7CFF03BD92FD8EBE2C3230BDF28A38BEFC7C843D5C306D3D0BC4EF3D6EE1873EDA03FFBD7A4FDFBD24DCABBE860726BE32256F3E2944DF3DA127C33DA9C6903E1C1E523D40427D3EFFECABBDC062B0BE0EEE953E84D1803DB332F03D11FA9D3D4139E3BEC6AA063DBF3C003FA919493EB579CF3D663280BE60FEC33D8E0D553E9DCB003EAA570CBEA812E93C6D453BBE36A4D43E45E97C3D961B8E3D43B93C3C78F9A4BD0786003EFB78593E060BA5BDF4DFCCBB2E69EFBD9C919C3CBE2D7BBC27B0863E48993A3DF9EDDE3B2D091B3E49C100BE0A3C823CF13483BDCEA3263C6969903DB1F9073DDE2DAE3CF60532BEA2BDDE3D560F133D6E6B903E6EB197BE188640BE8925573E90AB633E171354BEC754F73D5EE61B3DB35A62BEB28125BD8D9B593D3369AABDF8B0C83C11D182BE872B4F3E23E2703E36797F3DF09A8C3D73E9353E9DD35F3DF128F93D813E7EBE52432FBE84A2A9BDD71CFEBDB15495BE07D2E33D02ABFEBCF335AF3E4B489ABDAF2AD23CA90C36BEA6AEAEBD2AF6083EE7F5D2BCF4B277BE9581973DA3B3A83E7FEB123DA9AF97BB08996A3CC30B7D3E5AE735BEA7B88DBD656655BE6737D9BD89A53E3EECA5BEBE55F391BDD0A9FEBC3FB6BFBD4B74AA3B23F81F3E8C91223E9C113EBDB612DBBD5C7A133E74D067BD7F94A1BCE289533E86213A3EEF00C9BDD4929D3D2442FF3D6540DCBE4E60023E345989BC7671343BC389FB3D853D06BECD624F3DD36194BE3970873E6A8A273D7EEBD4BEDC931E3977824A3D7BADAB3ED9DF37BE47CA973DD50FD03DC2CB52BD8BA0263EB2C8603D7EB0A5BDEB2C59BE401583BE7CA1D83E8FAB873D0594263E350B973C86803EBDBF27DD3D9B9670BEB75D19BEDB1862BE5FE145BE2EE58CBEA9D8E83E275C3FBE06CF213DC2FE853D709D413EE4C214BC0E8343BEF97392BE5536133ED01DD93B78A476BCD661843EE3F4E83D64C6B13D09FE3D3CEB3273BE7CB630BE1A219EBE562802BEF0CAEF3D9FBC3DBDB40EB0BDB18441BDAC6B8A3DCC933B3DA25B923D949942BDA4C860BE63D2A3BDC275913E5456703EAFD6A6BE1BBD4A3ECD4A773D8939CF3D395E993D7EFAEC3CBB71C63DAB6093BDC9C6F0BC4E7D7B3EFA58D0BDF6D6CCBEE0A4ABBDA7D3A9BD1470FE3B7F9D843D29C198BC0BAA4C3DAB0B7BBE8633F53DC6D7293E83AD97BECF05FB3D655EE53D8BF61FBE95ACD83D786C83BE063148BEED9A0C3E7477423EF46E04BE0820FBBD3E8325BEA0FF473DA31DCDBDCFF5103DA222B5BD27F444BD81B2483CA42BF13D3300AE3E23A65F3D147814BE11AC99BEAD4CC4BD7B8670BE91FE213E704B003E25CD813E14A383BE6C7FD9BE89BF43BE4B96DFBD344F88BD00CDA8BE17C8CB3C6D3D393D1B4D57BE560DDE3BEA2D8B3E51D43D3E4610AEBDEF648BBED66AA83D652989BEC6ABAE3E350BBF3C7F418C3BA9D68CBC1513123EDC943EBE8BD0B23D9691CFBD8DA2EF3DBC520A3DD4C2063E571D083ED45DC5BE1937183D5F81C2BD916B003D7D44403E9695143EEB45193EA5F0F93DBF5400BE414112BDD364953D172A1ABD5341C53DB66C033E56474B3EFF35273E00CF7ABDCC058DBE5A47BDBD83FB833DD695F63CC37A293D034491BD5A4FCD3EB2AC62BEF37D4ABEBC84583E5427F33DB1ED333E05EBDC3CFB33BF3DD7162A3E5DDA90BE8EDAB43D3D1DA5BED8F359BE7C23C2BE6311683EC1E3453EB8AFD63D8B70D2BEACEA15BDDFB507BD3AF6173C174DDD3DE13A2F3CD4B143BED3C0C3BB1903A6BEEAADADBD5CA3E4BD201526BEB1B0F13D8C72103D1B38233ED31CA53D5C80943D1754E13DC75E41BEA6B9CA3D96DD303C7FD2CB3DE397CD3D7F01ADBD5EAF82BE5F512E3E23CC573D8E8B153E91E161BE0B9F45BE9B6F0E3D61F5F43DBC74023E32A1FC3D9374993D152222BEFBCE0A3C7107073D820EAB3DC9992F3E872A1A3E00B400BD5ED0FA3D27F152BD7AB3D83D47E20DBD8165AD3ED8CBBEBBCA42023EECEF813DD695E73D78D50CBC6B27EEBD4FAFAE3E2A14E73D07BC96BC31E8BEBDDE22173EC74E2C3EA1D806BD544596BE4BF79B3DCC06F9BBA510713E0DB8EFBDF8393ABE015D86BE058B803DE5AD4A3EF5C032BDC81E283E1B11B1BEBC96A83D086FF4BCB87B55BDE8F28E3EBDDDF83D5E0C70BEDAC926BEBDEAA33E933C833DD75209BE35C019BEB70C983CC6DE253D63412D3D21723E3E1E7C10BE1A7C733EBB2E123E03672BBE1A5682BE35A91A3EAE2739BEBECA5FBA1B15D8BEC17B59BC3548BA3C1A0B46BD8FCCB9BEBA48113EA648893E2572303E3D6D83BE2E5CF83C2F969D3D4C38F7BCACA2383D0E3E2EBD86F88FBDD6D8EDBD19E838BE6E70F2BEE8DE143BFDDC5F3E19179E3E2CFF2ABEC77952BEF73C433B507343BEF668203EFDF9AABEB9E786BE6EF2CEBDC1BE823E5456153D0E69B63E32E724BD9E7B1A3E5DC212BE809217BE44C323BDF12C823EBC1B323E1A2F2C3D5771383D66F0E23D4E9510BD5E6A1B3D0C1A30BE2C1570BC41DC86BE7D1071BE32A2073E9A59F3BD2F96E33DE55078BE658C15BDC9D372BEF737483EFD6833BE909148BD5F9717BDF6EFEEBDFFE8A4BCD81413BD2F58B1BD5C3723BEA15656BC88373F3C1B3361BD842DBC3D562602BDBE06E43D7B0ACCBC65CB37BE4ED095BD959E40BE08FC413C4B5A993E32BE22BE4688F03DAC2A443E782C853E1E6D39BE6EA62BBD325F8EBCB9D4A83EA39EA5BD04059CBEB7B1AF3D42F8593C27877D3EE344A5BEC84549BE9954EFBEBAACAD3DB54693BDBBF8813D55F72FBEACD849BD7A0DA6BDE3F7CFBD85462B3D8AF5053E2B0D0D3E5699993D0020F1BEF7DFEDBD45918DBDD40E7E3EC7A1053EEE01AF3B438207BCE32B92BE2E391F3D446420BDCE4D66BE39A726BDA3FB403DB8B23DBE0D3BC33D359036BE7C57593D95E6393E20979E3EF20D3BBE37D5B23DBF7214BE3701DB3B7257203E547A17BE1E347BBE6F3F21BD590712BDB3ED37BC3387A83D0BF9B2BDAA17EABD946CF13D2D3DCFBB44B896BED5FB55BEAA0CE5BC200453BDBE715A3C2431CF3DC97E153D5658513E225DB0BDDBA90DBEB05D4EBEB72ECFBD2EA4383EB341053E90F3D4BEE8D9E5BD9F281EBD207F32BEA9EBA0BC2BB793BEB7DFFD3C460F8DB93B48A23D35425EBE3B4D993DCB3B033F39AA2DBE2B82483D805E913E0D95E73D6B0799BDB67C32BDF47FB13D40F4453E97AB733E4FB680BE3235423EA49816BE332A5F3E8CF0A3BD2DCBEBBDBE58523EE5F1893EFDF55E3D7B192FBE2E8E9DBC924C833C3CBF0BBEBFD701BE899D493E07493E3EB66C11BE197E53BD3B076BBEE7B086BE8D0507BD80B2A13E7598743DE28C2ABBE3DBCA3D203A4DBEA785023EFDA706BEE954943E31866BBE",
      torch_tensor_32_torch.float32_3: "0x04000000C4ABDC3D1B1D81BE4ACB4CBD886A463E2E16873E8FFA833E9AB0B2BCE5C9E8BD4A21273D3E1C0EBE07CA84BE4836A2BDAF9C8FBE21B13CBE3E7E15BE80971FBE991905BE2E8B393EF4CDFF3D11D146BEB3ED81BE479E243D89B278BED9417ABEF9CB4E3E315D14BEB6B582BE7940483E60D5BDBDC9CA6ABEDD25E0BD505C05BE",
      torch_tensor_32_32_torch.float32_1: "0x04000000CA0F823EED41813E864F16BE14DE9CBDCD3B65BE08DB31BE6E7528BABE603F3E7A2D54BD8424F0BD714BFA3A0D578B3DCD8FC2BD406661BE557951BEA2FE173D5EF664BEDED73D3E38A398BDB1E7ACBE7F5AC4BCA203BDBD7BE505BD46B2F2BA7E17DC3E127E34BEBE25BC3D618561BC4E29BB3E372BB83E65988FBE7AAB15BEF2924ABE0E908ABE40688F3DF9B3F93B6E3A8B3D262A883E7ED2993B7E806A3D1E3A1C3C161EC83D826496BCB55296BCFBD45D3D1F6C493D1480B4BDFFFF68BE4504A43D004D21BEAD45EFBD6E1078BE3E4B64BCBC494E3E31FF41BD4EFC00BE7EA222BDF11542BE099B4F3E1A19ED3D07F16CBE422A943EEC91C33E946A753E04704F3E91BD4E3E7CA94B3D8DF554BE56DB733E91FB923EE4D62D3D735D733D948535BC879D5AB94CB4293D36972FBEBD64D03D275E253EA2D95BBE26BF683EB92AD8BDE76634BE123E8C3EED97E33D0CBF1A3E3E1530BE08C31DBDC7B4383CD43C3DBEF7A594BD40AF933D6622D7BDA40D0B3D62FBE4BE11F6DABDD2348B3DE14F7F3E05082FBD301DFFBC869818BDCAB685BEA31A263E37EA083E43A90C3EF2919DBB65BC72BE6E8AECBBC4A4603EC4FBF6BDB9E31DBE8273553E083C63BEDA8E743E9A885B3D2A8220BE2866D03D0B46D2BC3F351F3E3A91A63D516355BE0C6914BE878A823DF416C8BDE23A873C9CC6A13D33B494BE5529E03D541C35BEDB21933E149B1DBD0A8A053DF1888BBDDD972D3E738B5D3E54E170BE8A83F23D7CD8AFBE93E9AFBEF4CEF8BD0F61BDBCE1F9C4BC60EA1A3E357D1ABE3426FEBD1AE46BBD90664D3E203EB8BD2B58A5BD3E5B593E98E1B73CCCAD983D0391133E97BF0A3DC372013E6825A73D58535F3E3F05AF3C0B6E583D6C42EB3D33858CBDC15F63BE17ACDABDA9F1E83EC604BCBD71BABA3DA66FA33E5E052B3E2CB08BBE1B57903D1228913CA057B6BE699F0E3EA624F9BD83911EBEE3E6DD3DB3B0753D6C062FBD1DAA88BEDEB29E3DCE211A3EB8FC653D461D8B3D6577EE3D3AF1963DF15C63BDD2B9103DC4AF283DECC6043E2B597C3D6756A3BEEDFD863EE6BF843E59D091BEE4152ABD1F250BBE1CBF583D6DAA04BDA299163E4CFEF03DB201B8BEC267543D8FE689BDC47DAABE7DD3833D2417DCBD3F2AED3D84EE153EBCF70FBE486A5F3E706B1ABEF883A1BE045E363EFA9CEA3C2E4F37BE9743CEBB41A3B73D353284BB0BA215BE245D3ABEEF89FE3D512C1CBEC709D73E9F4DA43D95204ABE3A6799BDC2D7CB3E078544BE0BBC65BE95F905BEB9B9A23E41D8E63D37E1E5BDF0EDC4BE910400BEB0451B3E12887B3DEE9237BCC10BF43DE3DB223EFDEEC7BDABB3D0BCBF4A55BE8774453EAA938A3E00471CBEDEE3893DB38C2EBEA5AFCDB87045D03B6FA0AFB92AED06BED93F233ED003DFBC718B15BEAD2F903D875F1B3E103C093EAD3BE7BE5EEABCBD9B424BBEC7C3003E763744BEB5C1033D1F8D413D70D34EBEB376AF3D8A140F3C71A55FBE118913BDC6BC7EBCE21E853C66C39ABD86DBDA3AEFD7043DBA27503E5EE5F23D3D4BA63EB096613E202BBEBED92248BE75D3CEBD3659F53D56DB753CAF0220BD0F4A8BBE231B8DBE0B54A43D2D08E6BDACB8013EE13A25BD514B543DFF6D573EE5725D3E607EC1BC7EADDB3EEEBD013EAC8DB8BEA8E1833DDF940BBEC1602ABE8E7BAE3E83FAE63DC99F78BE6CA2FEBC1784163E03C11EBDDD3A3BBE3EC90F3E686304BE1916FBBCCE7F403EB0CA54BEE19C293EFB0489BEFFF9DF3D5C1D443EC04E88BE424DF1BC09F2483D633964BD2EBE82BC9A01E53EF439D2BDE766683CAE621BBE53E3A7BE68E3093DE2DB4C3D23A1293ECA9D123D95E670BD6F0AAF3EA5AE76BDBBBE923E4AE3FE3D012DFFBCC32A5CBE7B509D3E576F35BD9DD4813E1D23C1BE2B62D0BE3945703D458BE53DA10FAF3D7AAC28BEF162803E309C123E37B8573E458A9D3D40F30E3E049B9D3E6735A0BD4132473EA225CA3CBFC14DBE2B8AABBC5E9EAFBDF5ED18BE3D2AD0BC8816123E9C07AFBDC3FACA3CD6DD2ABEF0985EBDB2F8FB3EBB39593D93E4FC3D96A317BEBCD29F3E696C063E8DAB283E023F023E322E8ABE64BAF3BC942ED73D073F50BD02CC14BD32CAA93EEB4D5B3E872465BD2C92F2BCA1B59A3EB8AD263E795050BD3D4F833DDEC24CBCE5AA493D1685753E47F5B2BD77DCFB3E2C1FD43B855F363D21B698BC714A2FBD39DE02BECA4F0B3C3E2C44BD5FAA11BEC1F0853EE8B5A63E24E63ABEF83B93BD684D743BB5255DBE94AEEE3B00C0CABDCFA602BEE78F3FBD6FBE39BDCA4351BD431C473EEF89013E67E9B93EB68CECBDB290A3BEAC10013E56CC263DA49828BBAC67D13B1D478C3DAA18A1BDA74F27BEA36FF8BC6213153E268A09BE9D2B593E829F933E4A985F3CD21EA0BDD3102DBD87E01C3D983A5E3D10D0ED3CDCCF163E0C9206BEC26B4A3D08CD5FBC4D993E3E4BC2B5BD29EFB03CEED4923DE43202BE12F985BD92CD693ED321053ECFFBB53C59D109BE0A68943EAA0A76BC8623D33BCD8307BEF6F50D3EC02BD4BC1A25DFBBA6F9C93C0A90A4BEFEA997BC4ED8AD3C3B03983EA984B43E4EDC2FBE9D2453BD3B9A5D3D0D052C3EB5F0D2BDF538BE3EF270E03D76A281BEF07B02BE2CF46F3D1D6EAC3C40F2A83D5BFD4FBE9699663DCF12593EE7882CBC3B3F50BE2951FCBC86BAE93E6C74713ED02196BE2AF39CBE475B203E81172C3EA6878ABD50CD403E7452B63DB211E4BD66305E3EC4C1773A344732BE37E0193EC4931CBE27C51A3EEB143F3E6D27C73DD0D09E3E9B804A3EB77CDC3E64EB10BE1DB545BD5C7C92BD39C58C3CD92EB03DCEBD30BEE161003D85916A3D9C5293BEF20C28BE24ED5C3E9E133BBE83C765BE79FB6D3C61276D3CF63B28BEE5E43DBE2146013E9A27313C4F1DBABD2E44593E918B7E3EA85AD13E2AC6343DA5BC3FBCC9AEFA3CF8D949BEEAD3FC3D9BBC75BC7283F2BDB1E89C3E31D324BDCBC4E93B67178EBD95E5AF3D4A948FBB7BF2913CCA9BC33C993F07BE68848CBDDCC5B93DFC7DE73DA710AE3D7071E4BC9191BCBD45A5593E4A5ED33DE4399CBE08CFC6BEB6FF5C3BBA297A3E5415B2BD5C1C6F3E2F4E7EBE76E65C3E08B83A3BAB8C433E1D0C55BE331E2A3CEC30693E1E8889BD53B2BDBD702863BEA2B8F43CB157AD3D494E3C3DEC81C1BDD74E82BD953DE9BE7CF5203EC7EC923E571B2B3EEB98953D113E03BE90BE4FBE5B83193E0E1A57BEB8C16B3C6DE33C3D2A94F13E4BF7A5BD76529EBEE6FF553EB6F37F3D1D3587BE78D044BE31A00A3EA59E24BCE852EFBC7BA9D43E762BC33CDA489C3E78CA6ABEAC9534BE5310093E8ADC27BEDC9158BE1FC618BD211096BD736164BE46F8B2BD06D0563E2DE45EBEE301453E3A0D4EBE49C65A3EB57C75BE8FBADB3E249A17BF4EB8553EC886F1BD47AB083ED483EEBEAC109DBD84CD873EE947183E6FE779BEF3F601BDEECE83BD59873CBD078659BEF3193DBE8C2F23BD1A0D3EBD380A743E597E673EFD275EBE66A8343EE21790BE2CC8BB3E732026BE9AABB5BC4A50353D65FD2A3EFD0A05BE5F157CBE9E8A20BE0FD6E8BDDB0CDEBDEA4A2BBE4A8A373E47BFDB3E1351613E74B029BE0662F5BD372C6F3D249F22BE5AC966BC25CF953D6F9908BE555F0E3B77B47ABD9A2C17BC88D9A4BE2A99D33E8CBC55BDAD3D80BDE88CA83D25644EBEF4EF3DBD14568F3C67085A3ED2712A3ED13B87BEC8320D3FC99F603EB9E6B33D34F0153D8B856B3E1D27083EB8DB523E3BB9CC3D840F3DBE3C3A23BEEEC597BE6BFD0A3DB62747BECCE5683D3522E6BC31164F3C925DC7BD32D164BE905771BE5DE7503EB963103E1B1BC6BC2BBECB3D736CC6BEE8F8B6BDBFBC32BC35BE7CBDBEB8353D93E610BEAD0895BDABD6B8BD96FEA6BD5900003E47E1093E10CC1A3EB522D73D2AAFBA3D01420B3E1D48CF3D913F833CB9885BBD9D1064BE611B8F3C9B7ACCBBE6068CBE54583E3EC31F653E9D86363C204A893DD47F3CBECF7342BE7AC809BEF89F123D1D22B33E02B96E3DF7975ABEB9D99B3EB6DFF4BD6AA4B83C1496633C6026EBBD1C25F83EC5709B3D7482B3BE62C94E3D5AD2073FD0BE8DBE96AA783DD86123BEE1F2EB3B58074DBEF3B6C3BD4BD668BEFEF530BC3C5546BEA9E1453D4A1DAEBE667F8CBEF3442BBE038C2BBCB541E3BD2283993ECFF0923DFD18E93B0E61903E6E811E3EFE183FBCD64243BE3F2ABCBD61D6C33D265E5FBC79B796BE911859BDA0FF91BD8470563E02B527BE1A599E3E4D89A1BEBE11DA3C6AA405BEC4FBC1BE4384143DC9FD633E9D3399BC25A74E3DFFB76B3B1FC0C3BD8950EDBDBDFC67BEDF49873ED5E3A23E4E8ACDBE215372BEABDDB63DB518523E65DC83BEE409BF3DA93CFF3D4315223BAF5F00BDD2C0983CFDCC2ABDF182BB3E03B51D3E94DBF2BC0203E6BC90DC833D559D333E0B1C233D00032ABE5447B83CA350D53D2CF488BD1387FC3CA5B9E1BD452D9F3E5721E0BEB82AE3BDDC41B03DCEE93BBEE22186BEE9C6C2BD8E0E3EBDD0F245BEBAC5D53ED42F5CBED7B43D3DD986BEBD77B70E3E15E6D6BCB63415BE2AF513BEBD3D17BEDF0218BE018F893E814386BEF91D7EBBEC42383ECF2680BD7AFA873E21EAA7BEBB1BB5BD6A52883DEEEC863BF5E1C0BD1550E13E4E4624BE15E1FF3CEC7684BE428AB0BE5F78F7BCDF9900BE2B6B3E3EFF11C73D750C5BBD6D8F073E77B668BE72C83D3E7A7D21BEC74C1F3E069DA43D06E5A9BDF65109BC35E849BE33EC003CE31C8D3ECCB37DBEAB7FAABDF13AAE3D2772573DD505383E8AD0E53D8FA4763DC7A3E23CC4A4B9BE207DDA3D3E2AFEBD9353253D9691193E2EC0823EF48DABBCE7E21FBE9935C23E2B7896BD0DF343BE966E683D5D7EF2BD34120A3CFE6F243E6D5F103CBB0A423C6F2382BE4B9186BC79F4BA3D67E6B83DDC0171BE1EF0A5BEFAFEB23E8A0EE13A7F87D7BD1AEF48BD86B798BDCF71F93D8F4BEBBD113AC03E03303BBE80F905BEFE8E0E3E2084363C2450C5BD0C52A03E1D836EBD8CE7503DA6B4B73CADFCB53DC23B243EA97132BDBAE8943E646C6B3EFEE525BE5B93763EA7C5073EE64293BECAC7023DDCDA31BD4B60ED3DC5F8C7BD11DA783C63C6EB3C581E073E4D510E3EEC5E33BCF07C40BEB5F405BECF1F603EAAFC80BEDE413F3EECA5673E5BD369BEE44E19BEE699D73DBD25E9BD867D793EF7A9D73E09314FBE49161C3E2CE699BE960309BEBCB0BFBDE6A5993E9494C5BDFFA1883DA4D9A2BBFE61243E464F2B3ED8AF18BE817D243E85DEBEBD7C89863D0E38393DE52A30BD18150C3E1C2C813DC3C60E3D6AF2E9BDD5BA7D3E564530BE0D4A063EDA913D3E2A24623E2492A83ECC7A7BBEB8818DBAEFA604BE4A3608BE7897A13D21720C3BFAEDD6BD40D5AA3CE8A79CBDC14A023E064F983DB00828BE6771AABED20EF63D9071483EA502E8BD2A45A9BD01A14C3EE49AA8BD1B23133E3EB2423EAD02FBBDA5DA4E3E21430D3C5AFBAB3DFE69DEBD39FA03BEF82A51BE8D97E9BDD240AA3DE3E2AD3EFDBFB23E6FF8873D2A6748BE20422E3DB9E538BEABEB253ED241FDBDB79D3A3AB388D33DDE3ECDBE1AD5E63EB69A6B3DBD73733DA3EE5B3E9D20333EE60E64BD18E5E1BDF524453E484D3D3EA5AA9D3D313E8DBE400C5CBEE6B9D1BA9CA5A9BD6A03203E9ACF00BE9508E6BD727049BEB7DD163E96900FBDEFB422BE00284DBD8EB85F3ECE2E6D3E35FE613D79CC58BE96E5F83C35E7AE39",
      torch_tensor_32_torch.float32_2: "0x040000009AAC3C3E33E31A3EDA831F3ED4B266BDE7BD3D3D1781293E9997D8BD72A8A6BD4DAE3D3C4BBB39BE8C81933D5AEC7BBD709C00BEDD71053E8C84A23D6700C2BD505452BEC2A289BE0C2412BE262894BEB476353D66CF65BECF66A2BDFBE426BE1AC84C3ED50AB53D0D58C03DCAD9903E8CC7693EEAB8933DBDBBF1BDFA62923E",
      torch_tensor_32_32_torch.float32: "0x0400000040EBD8BD1A845A3DE03759BEBAE0993D51DED5BD7217E43D3AC2B33D970A1C3EF6780CBD1968B13D9D5098BD6A81EBBD0E40A8BC659103BEA42D5B3EB931853E9906D63B13C0303E7A0AAF3D4C05943E145BE03D2E82A43EB223003E1F039C3DFB0358BA56E1E6BD5C7454BE58BE64BE9BAD753D7349E13DA83BF23CB8BDA2BCDA6C6A3E062A3E3D44E867BE17AA17BC735BB3BC145088BDDA793BBEB2E6583DC5FA25BE0D1D463E9FA35ABDB48307BE14E5823E4C5C3BBD44F7873E9660E13D6A90A3BD7D2C183E36F56D3CD23B573E2867A23E7A34D4BC83E38EBD08990A3DBC9318BE3F378A3D1AE845BD9A47053F9AB2C2BDAFB8F93EF7C7803AC132323E69B7DA3D01F1CE3D8E4A5FBDEBAF45BD51660BBE38A85E3CD751943EBEC440BE0C37C43DF37917BEB97CE9BD5B8D3EBE5CECBEBE56055CBE34628EBD0E8822BDEC1B8FBC4477933CF339883C46A4FDBD26A8493DE5803BBE87B1943D32F1F7BD0ECE60BE357A1ABE038B8C3E6DD0623E82C118BE34262ABED21A393EFA411D3D20C1193E366BBB3CBBEFEEBC367AE73B186882BE2E5B963C2DB5C03D1BF0993D92D69D3EA426B4BD9D314DBE7849AB3DEC5DB3BE2D16053E31461DBE3EE0A03C5A7989BAEB0D923D6A0C2CBC6C38A8BD332661BD3003A83D0603083E05C2A53ED8BC753D238D7C3DCDCF1B3EC056853C6764163EBA5736BC9E67F0BDBA098F3E460D10BEB9EB3B3E2513953E974F34BE1AFEA1BE126BB43C2AC2643E3B30B43D7275B1BD8A1B673E2CA4CFBD774D543EA34E593E4F81D1BD218E2BBDC997923E1D10723B730BA73E84E637BC5438553E5F87A4BD733F48BEF908C23B5C2F9C3E32E0DBBC84E0233DFAE2ACBD99E50EBE6D2C6EBE28496D3E363EE2BC5FF1CFBBCDD8D43D395626BEDEA38CBDDB710BBE3ECB21BD5ED3D73C131F11BC9D76E83B59B625BA7A8E773EEA9F10BE094CB9BDD7FEB5BDB0469ABD03186D3C224678BEE96454BD69EB7D3E823109BC4D40FF3CD654173EF93D943E1CDD083E5C1F153E13E0CABE1BF964BEAC8C7A3ECA97F1BD1AA015BE22EB07BE83C0A5BD69A33C3DEEAD593EFEC0133D3FEDAF3C7032CBBE976617BE2363D23DF255253E6814633E579ED13D58AAE6BD4DAFB4BBBFE8C53D15B667BC1D607C3C9F78FF3CC91A5B3D1B77D3BCF4E16D3D2773E23DDE6C65BD93375A3D8B18EDBD9F60573E9364E3BE8D20FF3EE7E957BE8422B03D9E1F86BE7C07C1B98B57613E9EA70E3E30306C3E9BA4A8BE790994BD35129ABECB87C93DA09F3BBDEDD94E3E0600983E3755B03C7B77BB3EB5E50EBE639C77BBFEC1373EB4930C3D84431F3EC31FD7BE6699B43EA604D2BDC52F003E33D5A13D35E7223B5857DDBEA20B56BD429442BD2F734F3E948B083EBC5754BE31111DBE862013BEB9843F3E4DAF17BD12F8C6BD7E5AC63DE50FA2BD3B014B3C4C40493D1C9369BE9A4651BE83C094BDDAC117BCA9E962BD7EFD143E53B98D3D907FE63D0E1B143EFE73AC3B4EA318BEBAB800BDFFFB8ABD76B759BDB343A1BE2CFB3DBEDA74C1BE6A2CDF3E0A96113E3A6BF23D9D350FBED32B813E9C918BBEF23C623D4605E63DF34C2FBD56B0A0BEF2B341BEE8DF77BCD31EB93D3133313D7B7FBA3A82F150BE781B593B68C9D63C7AE381BE366AA1BD95E9593E757E213E085187BD30FE25BDBEF4263CDEEE40BECD71963D156268BE900C2BBEE842C1BB978399BEFB3A2ABE1C79E23DC68974BC0125B23D187CAE3CD4BFE93D551BB23DD373E2BED7ADD8BDC3E4313DB606AABE1C1FADBECFE08FBE069AB2BD5DD26D3D3C166EBCD4910C3E263F973B62EC83BDBD4A4E3C272B2DBD1CBD843D8BD789BE08BD1FBE3FBE29BEE084443E7C4A05BE3CF310BEA5EB983E02614C3CDC69B2BD4B7B4F3EE9583E3E6C77873E11A310BD49CDC4BD963FC03D821F06BEADBD93BEB826353E5516C5BC74473BBE171A4BBEF7EE9FBE1A1E30BEC5F4B8BD17D0A73EC922F6BCBB46343D647A10BC3BB9A53DC72707BDFD85893CA87610BE837F54BEED5B873DFC9BA1BBAB883CBE17E4733D26AC863E3E08613E059F863EFDC397BD9AEC243CC0C50ABE19C0963C10AC123D022C1CBE6FB25FBE7F3A9B3D0F1EA0BEC56FE3BD990001BCA21514BB9ADD18BD99620EBD585217BD2274CC3DAC74ECBBF654F2BDDE30953D4BCD1E3DC912FA3D046B48BE9909D1BDB78E3ABE66A50ABD4996133DF4A1D93C9E0F9F3C160B033E5D90BD3D2CE0FCBD0C2F4F3E5C3F7CBEBC3B4BBDE0FF80BEFE4FF3BCE172083E00F5DF3D3FDE1B3EF95790BEA29A32BE1ADD703E3D614B3E211C573D869B4A3E9913063E5B0CF03DEBFC86BEF50625BEB13F293E864FBEBD385319BDD340A3BD484C3B3E478CE0BD4D148FBE3AEE863E07C7EC36F147CABDE0804CBDB644CBBDF3E7423EB483C53D061B14BD94CB20BE876B163DF0B1843E7D92E13E739EA53E703A793E0E87BBBEAA88E23E47831BBEE8EE3FBEE1FCE13CBFAA9A3D1B72783E2DB8A53D127680BE530996BDE88D56BC9826B73DE7E053BD7364F7BD25C99E3EEA2C0BBE45C006BE24F14D3E6B1C343EE003F6BDE9DB1A3D1B7CEEBC99F1D9BE064AB43D6FA433BEEB21903D40A7883DA2858CBDB0A4D63DE3DC843A1F50013E6BA5193EEEC7CABD3927BBBDDD99A53E8007403E9B9193BED53B6A3D3DE445BE030B4CBEFA25293D33AA423E15768B3D63DF2F3C1C1E3D3E8252C03E9ED6883DC733AE3E853C0E3EAB311D3EF5AFB6BD69EF00BE85254ABD4ED69CBCC500BE3EFE7474BE2C6751BD7651203ED712D5BD8F54F03C7CC6033CC0B4953D513DEE3D9078283E5C3300BE23AAB0BD1E568BBD2CB9E83DCC4D0FBECD349E3E52F935BEBFED573DAEF803BE34113FBEB4FE7BBED6F236BE9345643E60B518BDBA6C45BE01FDBCBDE4C2763DB5126D3E2DE178BE34348EBD2020313EBA2F4F3E1ADFB5BEB8BD0ABE8C9A9BBC5B7A1F3E1140B63D9213FFBDB8EBF33B2630D73D47C917BE82F348BD500BCB3C7C89A43D4CC36E3E0CFBD83C7C4E62BC380738BE42C1B23D4EB4C0BE452FA3BD92E92BBE8397F9BDB7856E3E2CCBCF3D012EBDBE9275C03CB4F99D3D18541BBE8050A1BCA32173BD0948953D8F490B3D6C5E1A3E5657893E1337303E528994BDBB3E873E4002BC3CCDD24EBEDA7FDE3D92B8A5BE8AA1423E35C50DBE821D67BDE32E61BEB16AD33DC834D7BC1E708C3E7E305FBD41753E3EC4C8003EE913D43D3DE7133E627253BC92A3893C7B8C173E710FAD3C6C03083C7971853E32ECA5BE064A993E6E54523E6D1881BECF0481BC6BD7823C281FBB3D38F8273DEFA303BF930B653D3473DBBDB42F62BEA45504BE8406653D6B355DBD7D16903E3133F1BD8C8224BE2F0BF93DED9F843E15BEFCBD8B36D7BD96E56E3B0D92A33EC9381E3E8C1BC43DDC5963BE5CBAD7BDE2176A3D3BE5ACBDD0B4AC3EEBA04EBE2CF11A3E701E0F3E0E1968BEE8EE493DADC2293E6AA919BE7026B73E4D7E15BE7DDF983ECFD423BECEE5B63D2F2C533DF840CA3E593D54BEC978033E705D023DC3B1023D5A74DEBD01D044BD462CD03D3EB993BD712A083D3F593ABEE5EBC2BB47F2B93D025DDD3DEF871EBDFEB0B83D6134153E7D36BDBDC9FFAABC282E14BEBFE01A3EB867ABBE2BF6BD3E59ABD33C9281823DB13EB8BC52F3A13CD34F0FBE470AA63D2DD6A13DD9B7723E593E0F3EB5DC503E72D846BE0A3FBB3D6D38F4BDF11F653D435A73BD83552BBDCD1028BE9C628DBE1568723C9B0C8F3D4BCBBD3EA9CCA73D85F54EBE453E8A3E2DC2273EEDF5173E70B4F0BD6402A1BEE67D1E3EDD9F51BEC1030B3E7C7C3E3EDA24483E46205DBED9B9A13DF655FDBD754EFA3DCF063D3DDEF12BBC503297BD33C99DBE853BBF3E4D3CC53D770F7DBD915B8EBEBE5513BE8958413E32EAA93D6B9125BB9D3A60BC428125BD7DC9843EC31350BEB80006BECA0B893E1D70063C798649BDD89727BD73E5DABDE467F53DB3A79ABE71F435BE8C8AC4BDDF19A93ECD6B313E44B75F3ED5A50C3D55ECECBEA45871BED2F9433E08D7C7BD7AEF6D3ED4774C3EBF1C7FBDD4A9193D3459EC3EB297423E01DB893E2811833D4172ABBC96AE9E3E8AD10CBE8439BB3D64ED623D79885E3ECFE8E1BC90B354BD46FE133D7D03273D41EDBE3CE9E623BD90B83BBDE104773CF8D3E7BE1A23D03EBEA0D2BD459C113EE4B1C93D15CF15BE430F91BE050CE0BD6FDF38BDDD6149BE16F17FBE191AD3BDBA6EADBCE01398BDB834373EF6B00FBE80A8AB3E8A03ACBED6B29B3C55DD05BE576F47BEBAFDFE3D62FD223DDED8D4BD9A2D063C6665BABE9C835D3D39239C3EFCF01B3E688E0EBE6E50773D4980533E9BDD9ABEE74861BEB8D3783ED6A4C23EECF2A6BC9CACDBBCCA84FCBD6C40483DAA2F333E667768BEBAA2AABE0BD78A3DA29E12BE0678693E2D6BC4BD7BB5473EB89E37BE0F60803D1C310CBEDEA8213EDC9CC5BD2D87423E8E22F13D6128C23DCD200B3EB34C2B3EC571AABE28B22EBE1A75D6BB9E6595BD07E929BE5AC4A53DDD5D8B3EE09766BE8D47133C582CF9BD88DB39BEF9C5633DB12AC43D1DE099BCAC0AF53DFD45333EDD8092BDCB362A3D81FAF63CB3DB9ABEF64404BE523387BA0EBEFC3C2ED9353EFBEF073D6F5B853D3266423D7585AB3E01854A3E6F5347BE13B6B1BABB62543E8D40BBBEEA0440BE8985873DEAA6C9BC76E3853D1B8945BEA59784BD5A63D03D9EAE3ABE5186773EF4E84BBEB30120BED577863ECE93EDBD58A1C53DD7B1463D71AD50BEAD5D07BDF9D638BE8ECB933E9B6401BEFD39A23EE6B8A3BDB008C1BEF965463E1D72A5BDB3273BBE42E21ABEFEA3EC3CD54DDCBDA92C503DA236C7BC1493A93B2BF7363A3BBD683E0A731DBEAB37C7BC1F42ADBD52BA933C15E89C3D5E38F8BD23B7E9BC3A58EB3DDD73253E30C2A6BDC568783D5B6CE53D6318153E6AEC083DC5602CBD38D06E3EC437273DD08DECBA5C793FBE5E4E35BE05A21E3E0573F5BDF13F973C79FAD0BEE809B9BC034030BEC1D8563E84F0AF3D52F55DBEDCF07C3E7CCF353D09F916BEB420243EA93A68BE848D003DE7A3E7BD6DBE91BBB7FB1BBDE66319BC80170EBC188F183E8E5BB93E4B65C53DC514603DEB9BABBD3D90B9BD8301F0BD62DFDEBCED8724BE3D2A11BEEFF50B3E7CB77DBE48621B3E0E0524BD8F08FA3D905E173EC4734C3DF8A27C3E088666BD4ADC7F3E85B226BED66884BE71C74C3E4A57C73D6430C7BD477B9E3ED85B273D766C69BD08D5433D30B8E43DD49B243E95851E3EF2754FBDA9C8B03DBAFD863E669F1A3E7E2D3A3D57A2FFBD35D17D3ED80184BE463A533E2FE153BEA119A6BE7997F73D7C5D68BEB55EE13D72B05CBDDA3DCCBDA0D368BD646D0CBE9F7F47BD448AEB3DF51D18BE72FC1BBEB85D84BE0F2313BDC269FB3C4177523E98C2903D447A3ABEB7238A3C93BCDB3C624142BE7AF044BED4A42DBEF05A79BDABC33EBE502D1B3D7F66D43C320106BE2465DA3EC12F443EBBF837BB0C6820BE80E528BDEE65F33C849977BE7FE003BE0E2445BEA1A6043E92123DBD16F1FCBD213D13BE207F133EF1E12E3EA918A73D406A8FBD8DA38C3ED8A886BC4F2981BE55B8ECBD0EC7073EB6C370BE08F566BE11690E3EBB121FBE0D0184BE911A673ED5792CBEF81084BE6D091DBE007A9BBECE5203BE412A253DE4033BBEE1C41BBE8B3DE7BE889280BDD7248D3C5AE67B3D9745183DD2D60F3E55DB53BECFA023BEEFE4ABBE63C21C3E",
      torch_tensor_32_torch.float32_1: "0x040000008E271C3E8F8BC63D9AFAE03D5F42FD3DB4C3F53D6718803C0041293BE8253ABEE48769BE34D29ABD797270BE5FBEF03DBA82C3BC9A5530BB14D759BE9E688FBE7074093EAD38BE3C4DAA91BCA9D07F3E203C0A3E3DFB86BE04151DBD6A6B323D245F873EBA0994BC1A561F3CFACD7B3EC915E8BD082C56BE9A2902BEF12C513E",
      torch_tensor_32_torch.float32: "0x04000000CAEF4D3FB376753F922B033F5E36B73F728BA03FA409AA3FEC98233F025D853FA158083FC4F99B3F1459883F02AB553FDF20943FAA6B0A3FF8E2733FCEF5BC3F0C69953F1C60A33F0C5ABB3FEB099C3FB18D263F5AD0803F6E30943FBE9F0D3FDA00193FDFCDB23F9E4F833FBA40AC3F9EBB883F3FABB53F3CF2B93F58AE4A3F",
      torch_tensor_48_32_torch.float32: "0x0400000050D85EBE2F9498BC0E8A2D3E88B0103EAA989CBD9143043E9827E4BD7822883E9AE4403EC59200BED50F34BD5FBE903DE7FC0EBECA83863E30CAF8BDC265CEBE743AFA3D20C190BE59077B3E3467053AF9CC773ED384173DEE563DBE48375DBD5A877CBE5D37843DA61299BE6730ADBDCE3AA2BE2227423DBAE2AFBE3014ABBC07731ABE2D4383BDC13C57BD95089ABEAB8CB2BB0A898A3C98712B3E8B7BACBBAB3D913EF8F700BEE654853E1360153EFF6891BE7F8821BF7B1EDBBD23BF343C3778B03C96291BBEBD8D7E3BC6B18ABE90C588BD5DDDE2BDE6330D3E03B10C3E0FEB9A3D8F7023BEA6AAA0BB6D35F9BB17FB33BCC9ED5E3D08D6EE3CE2871A3E3BE87FBE97183FBD60340EBE5121F6BDC6A710BDD3F24C3E991828BC30D7E23D8A1AB43C3D90C8BCD740853DC87E35BEA6E1693E845B8DBD6670BA3D62DCA8BD09A2923BDF620FBE858B0DBE2F2304BEBD967CBD866D193E8AB4CBBEFFB94EBE3570173C8DDA353E071C523EE717223EEEA51EBD354DA5BD3620733EA42328BE254009BE029ECFBCF25EBBBBC4BE973EBFCB083E32C9B23D57CE3C3E109742BE2F0A8BBE1CA92B3E1DEA63BE1F324DBE14C7323B2A071B3EC517493E5D0DB33DCF3587BE2782B53ED364293CE7AA2A3CA532203E68F2AB3D8EDEB03DDD5D21BE2E290C3CBF5C6B3E1A8A003D044F55BEB559EDBDD6F0A03E9507BF3D4CDB99BE71060FBF97FE483EE77DE1BD32F04B3DDFE665BD8F0CBFBC961077BDC22BFBBC531919BE892E383BCD64CBBE91E8333E522883BD11BE183BA4B428BD552AD73C6547B6BC34C1FE3DD04DB3BDD98DDFBD1BA1B23C4A3994BD12C2C2BE44C846BCC02209BEFCBE59BD44A2FDBEBCDDA33EAC97A53D6B36553EA6FB3A3D7CE75CBE6846B53C28CC02BE6D82C7BC00153F3EB762B33D76C718BE3756873E7919B63E6048FDBD1021CBBD00D0FB3C432D383E39F47A3E8E4D9EBC0A2A12BEF5A0533D03E45CBEF266F73D770618BEA6547A3C41712B3E0F9DEBBDA75CBA3E9C15BFBDA7E58ABE331693BDCF1FAD3E440A27BDDBEE1B3EBCDFD33ED31ED43D40E843BD3D941FBEF7C0AB3E510912BE3EF4A83CE9409E3EAC6100BE2B1DD83D2F4384BB4694453EDD2012BEAA6B8DBE0DD5833EC1189BBD717B05BEDE915D3E6CA09ABE1F470ABDA578103EFB5E3A3EA561E53D7925D73BA275D53D74B5C83C263E823E47AB6A3E0F236A3DCF7D033EEE22BA3A1AA1A73D1B07AEBD8E79B6BE85FE213D08C6653D453EC73D8477A1BE800D05BD411F943E3910A2BD401DF1BD2AE2513ED78F0E3E0635B33B8B5644BD4A221FBEB524EBBC046DC83DA2692FBE020CEE3E3ED489BED45703BE6FFFCE3C79DA7F3D661C553D5528B1BE28AE20BEFC66C93D877AC4BCB6A1873D4411EDBD4A0B093EF6C46A3DABA6E0BD08BBD43DCF5D0ABE4E33033E19A089BDC079123EA5F5D83C03F011BE227E1EBEFB2AFB3CB4E88CBDF59D133E6DF8AE3E461D4B3D3D840BBE5889143EE6AF2F3D2317943C3225333EF4D9A13D4906C5BD18AD90BD34C7C3BDB3DD97BD3F17A53D1C2431BE2CE85A3C1E10B4BC6FB4CB3D2F6900BCBDC83F3ED04B253ED32FF0BD10A834BD7FDED13D1512BFBD950E3DBEEB1D573D20F43DBED548F2BD615193BD746707BEBC75A13EEC3D2ABECB9B5CBE83B734BE236A07BCB00CD43D403E0BBE82F7CABC190E60BD822A6ABD749E8BBC6EE138BEB4974D3C2A375F3ECD2E623EA2C67BBDF806A23EA7CB49BD17CFC33EBA43AD3D72E54EBED6C6553D4501B0BDF2F54DBE852547BD49B7BB3C686A52BE9CC8BB3E4DE2C8BC86BAC0BC66E818BD0560BB3D74899FBE90A9A0BDC426E1BDE0DBDBBD16FE7BBE75AE0CBE674B56BD1D9C803E05DC2CBE8784D13D98C89ABEBD163D3E55B70B3EE340873C6CA1A13EBA29D6BD3523CF3D4502C9BD7E01ADBD4DAAC63D3BFA6CBC3ADABDBD1345053E14146B3E952F003ED523BE3E6FC82CBD4BF026BE5F3D313E90B7A13E4CB97F3EA98960BEEC3F3BBED994263EA97723BE089FC93EB8C7C6BD9508C13E1248163E6B3BEA3E894F963E12B33D3EC5A356BD694D553ED9F6023FB5FF873C9656C4BEB8DD053D4B3F743DC2E74B3EC3621CBE3B550EBEC56F3B398ACC783E9EDA4B3E9B34E6BD23E97F3E23AF8F3DAF1009BD22664C3EAEAD05BEE9F36A3E3567693EE68CED3D8CBD8CBD5B96E93D8B9A023EE9E4953D7C1E2E3EBD49B2BDFA93D6BDB4108F3D2D9C18BE9E6211BDFDBBD6BE3C279E3E6985F73D780DD4BDA4A719BEF717503DDE1F673EEF5DA0BC712C9DBEA463D03D3D0B0A3E887FDA3DBFB255BE628DC6BD825FADBE49BC80BDC19354BE713C53BEF759843DF9BD75BEF1878FBD58E6DFBD425C8DBD4478D23EE17AC0BD3F4733BED4A6983E5BD3DA3DBE3668BD3CD47CBE20B26FBE4120EF3D5380EABEFCA4A63D196F413DE3C96C3E2C0703BEE24E1A3C6514753E6F6C8ABC5839233D65462EBE1DCEE33D5D289DB8435A9FBE8DC859BBC1A77DBB556E493CD51E17BD85C89B3DF052CFBC3EF605BEDC5C96BE1228033E861704BE93B9323EB298A43DB27360BEF5F7733D492FC4BDDD5EAEBDD81EA03D628E9E3D945DD2BE23143ABE98DB30BE1891EEBD5C985D3E1D10353E5123053E8372973DE7DCAE3E1DB589BE3480C33D7E7492BE4300BA3ED9E4C8BD242BE63D20BB88BE3374933D3FB4D23E180B97BC435223BE37D4073E5AA3183E24DFDE3D2E1194BD5432513E02AB0EBE63E29DBDF379BA3E01AE493DF80C723DFB01F93C35531DBDB8A10E3ED50AA33E3805593EF403FB3DD08B623DE57A833D34B4243EA0BDC3BDF19AD9BD4468A8BEDFB834BEAE2F5DBEFC690D3E8DF3B43ED38232BEED5D25BE4E2535BD80C73CBE7BB723BB8E0A01BEA3DFAFBDD40633BECA9A72BE5939E33DBC60233D1D6185BEE50A00BE6DFA783E73BAA5BD3E03BCBC67E8223ED1B94C3E2B4CEDBDBF11BD3E3285873E08D270BEAAA99C3D30AA0ABE0E59253E45250D3EE4B7C4BC1432953BDA003C3DB858EABDB0134EBC33BEE03CA13EBEBDD0E440BEA5D347BEE61D05BE4EFB5ABEF358BEBEE7C8363E7C21BBBDB5F0803DE5079D3C242C613D5AAB0FBE3CC0853D138CABBD69855A3E15EAEBBDF90E9FBEE4EE92BC2CEC6C3D669A3E3EF4F5AF3E95BFDF3D3B14DCBD5A276A3E1C9C02BDE6E31EBE4D7CC4BECC4D8E3E45158A3EED60AFBE89714ABE3444C8BD034831BBF900B5BD799DD8BCCB2A88BE3FC955BC25E5203E89368EBDEC537EBDDBD3923CBF256D3E2B788BBEB2F333BECE3D5ABDDBAE2FBD4F66A3BE4EE18A3D51795BBDC8AF1A3E2081B33E82E821BE407E32BE5A6BA23C3F64FABD737D5DBCEDA1DDBD3B172B3CC42455BE3B04363E09DA5C3EB15569BDE3D0D7BBA8DA0ABE03F8083E1DCB783E94B420BFBD4F34BDC88B183EFCDC25BC4CCD12BE437704BD88E18A3D201F533E5473E73D4F5B30BC91BBB83B8435CCBC95C1703E7ED4043DD970963D25381B3E372884BDAF2C80BE08844A3D0CD1AA3DB0976ABE5EA045BE5C3ACF3E7F4B4B3E1DF90DBF827F27BC3052BEBE1649933D505E89BD5CEC04BDCFE55A3E0B8C98BDE040A03CA14C44BDD3328C3D71774BBE07BD6C3EE063CE3ED5F61C3D52576CBEFE26B1BD34F346BEBEEBECBC36D9A8BC474FA93CDE8602BE44943CBE68C72ABCA8DBB6BE8C469D3DED8F3B3E378AECBBF027A9BBA671C0BCCBF007BE9DFA773E4E3102BE42431DBE5E13143EB227CA3B99E03DBE9ED45EBE79D2193EB924273E952CC03D3BE7273ECBF16ABD734A423E4D6FC7BEC9B3873EBB249ABE98B97ABD912363BBBC3F0BBD6E3C083E05BE193E851613BE5AE883BDBC81AC3DC414F33E9F59B83D3D7285BE0B6A8ABC9FE1693E5110303C788914BEF854AE3DD81BB53E1C30B8BDF8F435BE61BFAE3DAD3AF63DBD0F043DE6E4AE3E71DE76BDAEEAC23D7A24DEBD696F2C3E6E2183BDA54C36BED736393CF0EB28BE624506BE67B13D3E77CE713C454A77BEB1E20E3FFB5E7F3D070272BE4C381A3C02ACCDBC7E4C06BE0F4A3ABDE4D8FB3C1463B7BD1F6CDDBDC3C4523CD97C33BDBB3B04BEF13995BE05C8D2BD5DEAA8BDE5F2403EE0BA73BC5CB3FF3D0D22F53DFAB83DBDE29947BCC2BEDE3DCE13DEBCCF70AA3E0884BFBB4B7832BE720991BD74A5C03D6BD4A83C23A7F43D897E983E7837373DD9CC3F3E38C11C3EDA08A33DB72A2C3E60B00FBE300371BDFBBF653EEAC630BE7C30843DE543BEBCAF26333EED872ABD5B27C03D425A953DD13255BEA4E2E7BCBC6CF6BD72FC7EBE7737C03D9348503C025FAE3D682F963EFB6C213B775B963D365F773CF49CC6BC1CE54BBE07942ABE0FCFAA3DDE6C2CBE4EFD22BEF2DA2DBD7D874E3EB7FF90BE10D6893EE7FE53BCAA0EEBBD713C15BE712F2EBDB671E3BD055BD03D7D62E0BDF913C73DBC3DBEBE01F49ABE6A770D3E37AE21BEB10B6C3E31A6373D5B60893E4F5A9FBD30471ABE14014ABEC007DEBD1CD8F9BC3BD882BD033675BD2A76303E370A25BE5D40183E73CF983D859F8FBE3039A8BEF7E171BD656EE7BC59DBF83D9747393D0968E4BD58DFEBBD3E09AA3C07CA863D714784BD04D3863D40710BBEEED3B33E7878543D1E781D3E2CB984BE97D8493E5680A13EE4655FBE7BCD5EBE552CA53D1822C63ECE1B133DBBA03D3D9C19483E0246EC3D7A9A94BD02A0EEBDBA308A3ECE41C53D43BE66BD30217BBE7023ECBC993AF9BD0AD50BBE7C04A03DE49F6CBE6C7F713E9FB5D93EE086873D1710B3BB9AB36CBE700DD03DC4633DBB9B4D253EEF1397BD6006313ED984013D859D30BE0CA6843E6022113E2473983DDDBB07BE5509253EFC1571BE3AA2F73CF7C411BE50F3AC3DB138053C5CE090BEF02CEB3DF949963D35D80C3EE7C15E3E9E248EBDACE5CFBE24F1703E74AEB4BB96FB633D7CF6013E532CA8BD9A7D5FBE57AE01BE1BCC8ABE3AEC143C178B36BE496EC8BD03EDCABCBEA99BBE941F413EEBFB143AC1B3813D4893F63D39D2A6BD26B242BD4BB0CF3DC2ABF8BDEB73933CB2A92C3E52CE51BEA25169BE0E3E2BBB90E638BD452C2CBE742D08BC44ECC93DC91E2D3E53DFB3BE10303B3C91C4AA3C15BAA0BD2EAF3CBECFDBF1BEB2FA143D7F41A7BD3CBF33BEEA4AD03D08EDFB3D3A3346BD1BC9BBBDF8E8CD3DA53403BCF64E91BEF721F93D315A88BE27E0CFBC04E017BEF50824BC9507933C2B4F973EF1CE19BEE6648A3E9EA93C3E522241BE4AFD883E408C593E40A71F3D8B58EFBDD3819E3E98804FBE20EABB3DA7F5223D54D3FE3EBD01B6BD2A20CCBD48401FBBC667633DF6A5DC3BBD43303DE1B346BDE82074BD01C4133EFDFAEA3D3365923E45DADCBE0F3A2CBD4452263E4243C73ECDE9083E44E8DDBB819FA33EABB1BDBD1ABE33BD28C313BE71AB53BD34211BBE5C9292BE50CCD6BDBCD8A13BE2C75E3DF22A613D53CB823E5615353E159855BE90ED50BD7EFBA63E593DF63D6E8C04BE8998423E0AF91B3EA63799BE1F59823D73EBF8BD875E2FBEC936413EA940353DFFE745BB5B699B3D564B74BC66B56A3AB295803CA0643C3D109CCF3DBA8F0D3E79DB36BDEE8CFABD4778F8BDD1A7B43C2E4F9E3D74BCB13DF2540F3E90D493BEDD2BEFBDC0C5283D090188BD77D6ADBD4A4E07BEB0B787BC6BA2253E6BD991BD6F46A8BECA1A3B3CEC3886BEC5C9CC3C188B2BBD3B4AAB3D2FC8B4BEC0519A3DE09477BE4A7E46BEB4B84DBE01875F3DE2EE9C3EDBCF5DBD474AC53D39B71BBE1829853DE224FD3C61F020BE604BCB3ED18BC3BD2FDE863EC38563BE5986BEBDFEF7A53EB48A7ABA4412113B8B634B3EBF83253EA9EA3B3E36E7BF3D46738D3EC837C43DAF296B3E4772E8BD1ED6433E31181B3EAE098DBEE48E473E325637BE0957BE3D4BACAABCC463293A64AD79BE073339BE71D889BEFC0BE5BEF732BF3E6F8E76BE998A043E8C808D3E40D4433B5E0FF33DE062D53DB215ACBD61FC08BE8293423EDAD5943E7E0F423E68C7BF3EBBAD6F3DC55D02BE18CE07BEC9AD67BE73BF4C3E2411373E3BD5F23D16E0833D38BAE3BDBBF9303E34AF263EA34F6EBEAC1BBB3DF5EC0C3E22B2433E04EF31BEF6A638BE9BB2533EF6BB06BE428EC23D2B9784BECFE812BD307217BE86AF23BD50591A3E96CE733D4152B23D0ED536BEE686213E22D4873D54B5903ED130363EFEE006BE052FE2BD7322123E664C423E012C69BE001B673DFFDF7CBEC76172BE78D544BE914C85BE9107A7BEB8D0843D779E22BE77A503BD143AB43ED89F443ECF6A993DDA4E3F3E989251391FEFC83D921AA23D970C6D3EF2B249BC2042C93D2B671ABD784AD1BCFC043C3E468C35BE2E5327BDD88F443E1DCD003E3729863DC13C8BBEBEEB15BD7355AFBD217C0C3EC1EA973DB37AAF3D7B993A3E8A669C3EE59E733E0DFA453E168236BE5C46F93DBE6E053EFE0ABABE8A1F23BBC953FDBE99165B3E7CB9A2BC1046213EE54EAA3D761573BDFA570BBDFA87F83D6CE980BD1CEE7F3C28882A3C0EDFEABD7290D3BEA5D057BE74C081BE111D25BEBBC414BEA92884BD837B24BD4D53F6BD0DC2863E666ABEBDE0AE01BEC6ADCF3D031678BE88B8ADBD732A4D3E8AB8D2BDAF1FF63D48C886BD014D61BE6F8B7C3D73F7813D032686BE42BA863CACC1993D98D520BEB70000BC60B39ABDA7D975BECA38933D801027BE977043BE2B6494BDDE9B45BE05469C3B3BA7A83E5FE5FE3DDB4DA23C327C413D012DAF3D939C46BE4F6B373DC80A353E8E48B73D9C529EBEE5DE22BEBC61323D8F56373E828345BD3B6E9D3DC33F403ECBEC803E2CE4483ED83786BD8E8D68BE84CA173EB7C068BE433D86BD6444B53DA09A843E17377BBD5A3D4CBE3FED8C3DEC741FBE717D803EED5656BDD66A3CBE98DCC2BD1D03223FB756A4BC966C55BE9C6804BEE03077BEB37CDA3D5C3D503DA66198BE7190F13DD887903D6811DE3C7A284F3E512B8C3E1A37123E0126D43D15C8A33A136D533E29BF5B3DE591193D8BB37EBD28F4CBBC0A4483BE783D3C3C61B9773D1F5556BE85E39BBCFA6820BD15D5723D29B59E3C90F2083E0942F03E1FCEF2BD4455AEBEA3A3593D1C7E193EE8F7A4BD5A445CBD25F9A43C0881B5BE7B3C673C3B3197BC145DBA3D7D174B3D7509AFBEBB1C8DBDEAC581BDAB84033F2A06DE3D8B46943E0E5B963DF24364BEBEDC6CBE3433ED3D90E9D0BB9D790BBEF1D0BFBCB7E9CABD2AF7DB3C0F1F973D22242E3C4DF6B5BC1417023EB1C2AEBC3BC2C33D09575BBD1648CE3EC1687DBE0DF8F73DA876173E520289BE3483C03D379B8ABE6BE6B7BDA7FF4FBDEA40A23B0B53113EA674983ECBB3043EFC2911BE0CA6FF3B1C0911BD1195A53E44192A3E3E0158BE2482C63CB913603E950B5A3EB1F286BD71D8CB3D697085BD05CEFABDD075D53EDEF496BEBFCE81BD4DE3873D1F9A133DEC3E72BEE928ABBE5199F23E009C37BE414C873C13C2253EA3D7ED3E7212A13EB1E853BD9D3A2DBED61962BDF4FB6BBE242114BD7EFFAFBD7BBD6FBD89AD4E3EEBA5423D7BC2EFBD8DDE283EF94A093E98274ABD819A393EBD3DFFBD6EF6AA3DE918EA3DCA9C95BE1EEEADBE872E6DBE9BACE53D8CFB4ABED34AFCBD95B6E2BD4F1206BCD1B69DBE26D4DD3D09CD263E7E9D36BEDB1AE33D432CD13C9273A2BDC1078E3DD12533BED6DC29BE1F98563EAB0E133EC5A0EABE050F353E5CFBA8BEE1AF9DBD3519463D9CD99CBEB2BD03BC4E5ACDBE7996193DA2D293BEEA1535BE7259AFBCB455ED3AFFF85E3D26124E3E1FB4843D0A4FCABE857C933ACC6E2FBEBB317B3C0C28A8BD063A87BDE6C1683E9B6CA6BBEB55913EC99F9DBC94931D3E48C2093D33E225BE1B3C2DBDB545913EAAB5B43D9B8B413D80B3C53DC70D013D4B170DBFDDCAF23C2ABBD5BD12C980BD53B963BE8ECA183E0F789D3C9129B73B70FAC8BD07B60E3D4A96AE3CA34BA2BD085D003EF472403E347125BE955689BE5409C53C3B67DFBD75838D3EB07C6CBE9EBA013D478E00BEBEC115BC5D09DE3EE09E773EF92458BEE0E2F03DEE0E013DFF29123E1503003E5A2B963A9C9885BE8DC1033FD9A99D3D0F28D9BDB89705BEDB774A3E0E288E3E02E7393DA5310B3EE826AA3C1C27853E86A1E33E5DE55EBD0E3FE4BCF41B183E701B0EBCBF1A14BE73E002BE0C607D3EF93FA13EFE47653DC5FB7BBDCB24FD3D7E2763BE072E113CCA00383DCD267E3EC21B4BBD31EE63BEDA60E0BC2C7317BD9B41C2BDA09EC23D47F6903EE288D1BD84C42D3E993DC13DEEF49E3BB057173E5F9D3EBD6EFF5ABEDD398FBD985ED8BE8E32403EA898DDBEC5BD313EE30C0EBE3B21913E67F9C7BE71E41CBEDAA5B2BD7667823EB046F3BD62438DBDA14498BCA4784CBE8BAAD43D521ED0BDC0C263BE5E2684BE9C78D3BB5254833C59FEB9BDEB0427BE06B755BEF35C9E3D097F31BE600032BDCFA87B3DB280243D1E373E3D58367FBD09C498BEEB77283D314D69BE942DA8BE3FDE053E8EEDAB3C822612BE031F26BE3167323E9B18763CDC4977BE10F577BEAF84063E8C39DC3D80BCB33EBB3853BE0262F6BDBBC2B9BD7554BCBD51E420BE1EFFE83DA303FEBDAD378BBD1FCE113D7202DA3DFBFF23BB0783FFB92FA2D93B13DE38BEDAF285BE",
      torch_tensor_2_32_torch.float32: "0x040000004B1424BE3A572CBE264B193DE997C5BD36F546BDC21A8A3E9394B8BD11CE28BDF2D6933E2E987DBCFF3D8DBBE17D083B3FF9FBBD8C26DBBD025094BE88CF3B3D54F4A73EBAB85FBC91EEB43C9E539A3D2817C5BDADDD3DBE69B5C23B947FE4BBFC809ABDFAD049BC82640FBE56C109BEED9AD5BBAA568F3DCB43843EA3F601BEF6FE84BEE33966BE326522BE0F09C13C39A4EE3D9AC00B3C336C0E3E3711833E92FA8CBEB09926BE3AEC9ABCE559693D6B00DE3DDB0FC9BE6880303D830A473EB6A0C63B43C50C3ED9956ABE410171BE732F2E3E8DDC4A3D1AF71EBFB57030BE100D6FBC8DCE8B3DD146713EA87C8FBE6A7217BEFFE2A13DDE3009BE8E446D3E",
      torch_tensor_50_32_torch.float32: "0x040000007D53B6BEEB30BE3D5EEB4B3B31CBEF3D4432BB3C5C1F59BD2EEDDEBDEE55933DA0BE04BEC5F4D2BC65F6F2BD651F36BE5DA5063E562729BE560F9CBEED7434BE7540E53E30F3A23E815D113D49AF0FBCA7D0BD3D3C307C3E86B3803E98CC1B3E878FB43E7CF1883E4246813DCD24B53C340BDABE6BC2E33D59DB85BB73EAA3BD3E808E3CB6B5613EF78896BEDD7BEA3D0953793D2FD2963D53AFAFBD4ADE6CBE3073E5BE4DF1C8BDD6B1F3BD798868BE15ED3A3E7C8A223ED54D96BD9F9286BE0812A43E0789023DA646D7BD3D3CC33E8677213E30EFFEBBBCCA26BD6F11DC3D93799FBD15AA1D3E420EE1BDD374A73DA4BDC5BDC719C0BC67C59FBCA45D41BED06C113EF227303EF58071BA3E29AEBE2687FEBDBB69ADBD46F9CBBC0ED7E13D8E07F0BE3144E4BD9FB6F5BCCB5287BE219148BEBBDEA03DEBE0B03E188CD8BCCDB13D3D50FF9E3C12DFF23B5C048FBCF6E49E3E9A61013EEBBA8FBE1732E1BDB5A94CBE0EFD43BEFD0E273E7369633E2981923DFC1331BED7C2253DE693A7BDD518793D8AAE8ABD263606BE07187FBE78DC1DBDC53969BDB252B03BA82F42BEEA5FFB3D8853443E13A737BCC9BC70BD91F3603D1A60F4BD1428923D0B9788BE1D39E53ED5CCA0BD7FA50DBDA568F43BFE982ABEBBABFA3D4FA40DBECBD0DB3D48C89EBC7A224DBECB78E2BC1B54D5BE5977E4BEA8FFB43E6B3CE0BDB09D29BEEBC3B13EBF96333ED9665ABE33523E3D5CC511BE4C64043DBC01B1BD4DB9073FA65F0C3CDAFDCE3CF498B2BE5D964BBE3F994F3EA54D63BE9858DD3D4710B4BEFB1213BEF6A8BD3EC5FFC0BC26E639BDF33E963ED6D7793E0D3124BE92C8BA3ED918123CA83A013E8CD422BD0D324C3EB52F3B3E51A108BC0642873D1DB39C3E4F381E3E90BE9E3EED16F3BDC8A1033DF0AF2BBEEC00AEBCA92EF83DD51EFEBE12AEA23EE61B2DBCAA9791BDFD8A83BE6BF6063E8F3763BE240BDBBCE5E73D3EA1280A3D72EFBDBEEE983DBD2B7CAFBE1C3B0B3ED372F73D39D66E3C8BE455BE74D45D3D6BFFD23D16A6FDBC672F5C3D2B26BCBD0D71203E06E7B0BEC1BC1BBED14C113E05F510BEF209BC3B0D09753C92EB7F3D1C679A3CAB992ABE66F977BD6CE082BD116DA8BE7B890CBF62905BBBE4C84CBE9E542A3EA2CB693E2747153EE0EC1EBEB4F15DBE4008973E900503BE9395F5BD19D7753E7E84C73BC268FD3CE058D0BD0DE6663E958C84BE5C0283BC12DC8ABDEF210B3EC42DB4BD112FF2BD975AC8BDEF3C383EF93D4F3E9C0794BD156FB0BD1AE6613D972D34BDE879EBBD3D2C91BE5FB8843BBE543B3E3862C3BABC3A33BD8A64803DB99DF7BD787E6BBE26FB12BEFB9F6E3EC63C3DBD4F8EE6BB4691913E0CABB8BE0072D33D4490053E592EEDBC6E0F023EB80264BE3729AEBDBA36C6BA4AB0B8BD8A9687BEEAA86F3D292C9CBA5DBA3E3E1D78FFBBD3A9E5BDE5C131BE3972553E1FA4CB3E9EB1063E51C72D3EF2C9733C0A6E92BCAEF18F3D89F6A93D55C2353D824FD23C9BE21DBD682D093E289D803EACFA203E164A203FD27F8E3D5E4E303B35441ABDBC568ABD687CD13D6E418F3EC4AF78BDF605453E8BEEB8BDC425A53D2BBCCDBD41753ABECCCF63BEC88AE53CD84BBDBED019833D321089BDC4A8E23D1650AB3EA02D8F3EBC24553D2E255E3D31B6C83CE787DCBE68DA07BC4B8D34BE12E6D63DF25F4A3E12BB3B3E46D4EDBD9FA54ABE4461D9BD3CADC23E031192BDAACC62BDEA4D823E10BE293E0FA599BE847D1ABE8D2EB23DADD06CBE989359BE87FBA3BDC9091ABCA485E7BDFA6538BE3BF700BEDF30A23B9CB9B63D2D80793EEB4E463D4C93FBBCD76A7BBE866DC8BE483E74BD79C7BE3DB31B313DBA6A513E8D09383E5D84CC3A958C8ABCB146933E9282313E3D92023E5FAD0EBE0168CABDD309E6BE62BA1DBED2D113BA123FB7BD1716DDBD2D5039BD9468963DE9357EBEA4961C3F9972C63E2FBDDABDE729E73DE60775BDE110B23E4546F63C220D363E9BBA003D324F83BD22BA0A3EA7B5C7BD10F75E3E1C50D5BB26AAA23D2CEC413B7AF35C3ED5483B3ECA407BBC4104DDB94C015F3EF75986BE1AB3113E8B6E413EADDBC43C8C16073DA12D35BE00B90F3DF89AC43C0AFEDEBD1FB1B83DD0FE1F3D7FCA16BFAF6DEDBDAC1BCF3B54B16DBE11ED17BE18E0FF3E314791BE1991413EDEABAB3DCB4C183E5DD4763E9154BD3EC8A6C33D6A28483DC8845D3D37DBA9BEBACB14BE1DF43B3EA10EDE3C44B4D6BCE0F374BE71D40CBE007F94BD5F350D3D137071BDEA5E8ABD0612C13D9EA1A83E20F56C3E70DABA3EA87C9F3D05C5613CF0EBBC3D4F6E73BE2CE9AEBE952DFCBDB6B02D3E974265BECA0A62BE88741CBEF57AC43DA3E267BE6B8BD63CC92306BE6DD68DBE9E50783D584033BBAE49133C80EF4F3ED54ECA3CB6C6883E7D4B4A3D4178B23D0FF5373D480A65BE69807CBEE3C664BEDFEA73BDE13698BD3354733E9F10EBBD3550A53DD90F97BC866C5DBE658873BD6E85B0BD3DF9B43B8BDA043EA3B4993EC37DB83DFB12873E9C58CABD2C6AD5BD69FE213D34ACB3BDC7F7673E6B62723DFD460BBEFBD75BBE6F91AC3D38A9B0BDDBC16D3CDCD860BE078289BC2B6A3A3EDC6FD7BD830AAEBDF171C53DF3C1D63DA775953CB13A853D3521D0BEE418D8BE8FEA713DD281A83C21D5893DA1B7E93DE41A05BE62BB5CBEA1338E3D9F7C813E57C113BF69769FBDDEBC1DBE1790CABE6BA59EBD8736283EF302883E2757423E757F003EE6D4493E0A07BC3DBCE1D6BDFB791B3CA6A422BEB8C3EB3D704154BEB314C6BEB6F1613EB442D13DAB1B95BD4749D13BE9B868BE62E357BEB912393E3659DA3E6397803ECF67BABCCE15383E54C136BE41E21B3E7841603D18FAFE3D462FFABD64C5293E40D13D3E6FCF5ABDC1418BBD741E6CBE560A813EDB1C67BD1037033E014A4EBED2F4823B341DE53D534C253D1FA9853C1B0183BC227878BD9F77AEBDC1F6693E67DA9E3D86C3C73E5FF2BABDDC7B6FBED15CD5BDEEC184BE1EB46F3EC4D0DDBD6720453E26580ABDF0A4623D837D35BD095B953DB704033CB31FA1BEB409C6BD076CE73B9CDEABBCF2DB08BE118797BCBEDF23BEA5D541BD719DABBEE5911CBEA4DA0EBE1045C23EE0A2DDBC06A7DB3DF471163C99C4003D5E1F773C3BBAA4BD81448BBD1C8EB2BE1333003E99338A3CFCF2EEBC63C4EB3D1FABD33B9EC1EC3D888B873C013669BE511D163EE42A35BD2FF7F1BD119E5E3D2DBCC73D60131CBE8979323DCAB24CBE4DC04ABE842938BE4A4C5ABE190DB9BD5F5EF9BC20C021BE161E09BCE61A72BEDC5D75BD349393BDE3BE2A3DE6C73A3E555017BE138AB3BD7E6E9C3C0CDED83D6D90123E6775ABBDE1074D3DCEEB1C3D017E8EBC6478E33DE70A9B3D97986A3E30AFF93D8B21653E44B56ABE12075D3E9CFB293D9E36383EB811D83E1965103E80CB4FBEADBF0E3E79D21F3DF84A333E6EFAFB3D7F8C14BDB4933BBE767B0BBECAD212BE6605FBBE17AC92BD7D64173DD6C2683D86D55ABDDCCDA23DCD4E793E9572F2BDDE79A73D871286BB13AA47BB8B899C3C58C0893D377CC0BE15704EBC5FEC15BEC7877E3ED3EA363DF3F16DBEAE5F723E7633883DD2E49D3E98AB023E9796BFBCB53A813D2D60F43DAB19103E2521A33EF34ED0BE5546163D5BB607BFB49F9CBE1B338DBEB20B953D399FDABDD89D98BEC41A7CBDCDC091BD36BFAFBE8C6CBF3D0AB4473ECA046C3C6905D2BDFA05943C7E77113EBE106D3EDC7A5B3EEB8617BEB6F98DBC8B37BDBD79057B3E753ADF3D4626DEBD8D3504BEB5A5873E5D49963EDAE4103D84D3B93E9B814F3E54AEB53D033C0ABD946F743C50461BBD619D5DBE5AD0153DC7240FBEC8F265BD39A4423D298B67BECC6AD03D2257ADBE6CD3FFBCC9FA663D9B33DA3DE493D23DEF6C7CBDFF4ECB3C398CCA3DF0CE06BE99C817BD890558BE63242FBECF57B9BE0A6C913CA2E2F83C9DB0D93D294B303DC5D3513E94943FBEC1B08ABDA6E49B3A29206EBE50F79C3D56E59ABD006864BC6CAD0E3ECC502F3DF0A05A3E60888C3D8C5908BFB8EDFBBE1307A7BDE93FDCBD1E43C1BB8F236F3EFAC6903E8312653EFFF21F3D172CE53D9FE538BCC187B6BEE108323E1A8C3E3ED8AFA2BE6641533E77E5823DDF658CBDEA20373D308C423E9FE706BD5B4355BED4B0053EF8D93E3E85241A3E7D04193D236CB93C91D1C43D45DC1C3EFF31B23D3566433D8071963D1CED853E66DA74BB0EABC0BD4F1EACBEF9652A3E705570BE7B763ABE64B30BBDF8E387BD69A8C1BD60D031BE7D10E83DDD2284BD371B1ABEC2EC8E3E0CADFFBD4286363D5D7862BD77987A3DD5EC22BE220C09BEABA7123D655F0DBC572E003E593358BEF94632BE5306B93D07F9E03BE473D7BC02423EBE559575BE690C78BDB552E93D3302803DF8E80A3E1165EE3E7A1C693E5DC5BDBD85A1E3BE958F31BE88068EBDDC5850BEB6468F3EBCC66C3E8559E13D241480BE94A1463DB962F23B0119F23B6670773E30DB4A3E8D1329BEBAEFFB3CDDF2A53CF8622EBE3C5CBE3D7BB50EBD79F5CCBEC1E6DCBDC5CB83BC9A8FD8BD9032453E567D9EBE8645803E46218E3D70B136BE2381823E3AD2A63D2009C3BBE5B08FBCC2EC91BD67FC463D3B1565BDFE56AA3D629639BEDF134BBEC41C2F3C9DD682BD967010BD24728CBE2E5ED33E719686BC026AAC3C69E1333EB7D285BE0CD4673EE1900FBE777199BE7F7716BD280BD33E46EC753E2FD8933EE6411A3E1A258B3E531CA2BED02BAEBCF2886D3CABFA403E5C8DD83DA9505C3E828233BE86170CBEE63433BEA6EE5DBECB8627BE8AA2A1BDD64D0D3CB9BE9DBCEC83AE3EAEA5D1BCD28CA03C4CDB94BDB31162BD7476633EB6B88B3B3DF3E23D9EA25FBEFB51F43C7D5533BD1BE3083EB14BD7BDF7B91CBEB72BF7BD821D433E95FADEBC27A0693EE8BC2CBE9808F2BEDA07063D7DF710BEC991F6BD7263703CD499363ECA25E9BD7C4A843E5EED8C3E6548EB3C70C26FBD979AF6BD5F6BDE3C78B237BE763F963E24F6363EF398CB3EB15E89BC287315BE9A2ED6BEC88F793E3581CF3D6DC0403C6FFFC53E88AA04BE041E2CBDF7C9F8BDC706DD3D763387BDE0D69BBD945834BDF386A73E393E98BD4A1A5C3E722DF93BDE0AC8BDEADDE0BDC06DA73E5437B2B9307D883EFD18EC3D6D3871BD5473B5BD4703CEBD1A95E7BE0D04903CE45A593EC03B003E6C156D3D9BD52EBEC6980FBE02FB803E9E23133EA8C625BE6D37633E26C99FBD2DFB0BBEF959393E8848133CE91E99BD4F46FE3CBE1EF7BDA829C93D4CFF2FBEBDCA2D3E046D18BE200F363E3F678C3CCFDAC8BEA55D553D24042C3E5FBDE0BDD30DBFBE028D09BC7A28473EBD3142BD833F743D32D80EBEF00CCD3D04D938BE35DDE9BD2BD364BE8F3DB63DCDFC6A3D382FE93DC619BC3D7D5A973DE665053E2508B0BC51DEA5BE5774A7BE42554E3C23A59FBD95DD8FBE7ECA703E05863EBEA1ECAE3E941F573E203DF53C0E3E3B3D0A6200BECEFD81BE8068B33D5302553E15A371BD88C3A13EF3F38A3D8C59C63E3D94AEBD645480BE3BC617BDB936C9BD536EEC3E915302BCF57FFE3D35A7A83E2AFA09BEC07D3C3E87F7BB3CF194433DF326453E5995F03D162C84BE410828BC0BD04E3CE9FAE63C82FE3ABE8CD85CBE81BE8DBEDF1B23BE01E3DCBDAC03C23E674FF63DF7858CBC669496BE84F80A3EB2B567BD24AD45BEFA57EFBD79180BBE3CFE383E727519BE7B80B3BE3592EBBDB3DA433E630D363E0BD2603D03FDBB3DDFCC193E8D22BFBDC480E83D3386D7BD1ABDB2BC23C5F0BDFC4AF3BD8E715BBE34B421BE7F2230BEC1DD0BBE6FCE5A3E30D8CD3D4953243E720675BD5CC1C9BCD6AA293EACF3053E23ADF8BD5624943E656FC03D0294F8BD4DB8453A2771E03D98263DBC8A45963E285AB7BC234C2B3EEF28993E42218BBD4810953D3CB1D83B923A593D8B54A8BD0B02993CE53DB93EE9CF243ED9C0CFBE1F10B23E9CB0DEBDA8A5FA3D1DBA97BD5D1FE1BD96EF373EB5EB823E061020BEAADD3ABEB967153EBFDAF5BD1E0D923D22A0083E85CDFA3D3D09A43D5C431F3EE25C963C16484BBE97ACEFBDBC44163C42DB32BE9AA6AB3D03F76F3E9C68BBBD0285103D077725BE9E2867BE9FA516BE025CFE3DDBFE153EA3F3B33D99C39DBCCC8BA5BD15473F3ED7E304BDCFB7B73D01A858BD9C4B45BEE4CBC9BCDDC3A93E026C52BEED5F9E3E72F669BEAD0E533E33E807BDAF2BBE3CDA6AE63D020E1BBD6E6C493EC9434F3D9BA620BE96E8C03CA5A7B73EB7C14FBECE3713BC23BD8A3EF5AC10BE621556BE8D19BCBD0327C23D7599483EC4EC813DB0D8AA3D3D1BB4BDAB483FBE2F67823D8E9FC53DA1A264BD5AC79E3CA4BD523D0234253DA8E3693CA8907A3E2A92A4BD0244053CD30A92BE455987BE2EC1D0BC0932B8BD8B74C3BB3708A0BE821F6E3DD097A83E1020CCBCB78BCABE8BF11E3D4D5ED13DF7A9BCBC462B0CBE46F449BE6AEDDC3DBCAE083E741B9F3C82E0943C8A0FE33EE6B4833EAB93DEBD80BB0B3EC965B43DA98C22BED612913ECE40C6BD03ADC3BD8E612A3ECA9E6E3E85602ABD96434FBDB00F4A3E828D5A3D784ECE3D9591B93C4898B63E4EFDCDBD66EAA93DEDE06F3DCEDE74BEDB0BDDBC6E315ABE16D29E3DE97A323EDE75E9BC7FAE65BEC3BF343E36C0B53C8D7D39BE87EB713D150B61BD8945FB3DCBB4B8BC31F80E3D52D993BCFF63673EA39B02BE82413DBE2FB2A33D477F85BEDAD382BE3F2C9D3E1A42D43C17AC79BEC33CF1BDEA8F243EED44B33C4E0BC1BDE08B073E7510733DFD658FBE407A33BEC05D413E81C4CA3DD143BDBD86CCC33EF94F273DE740D03DC89F9FBEE31486BD2C2810BE338C393C0DC6B5BDA421C63E4F22A83E77A2533EF001413EC38729BD23B91FBD357004BD1F3F0B3ED0BCADBD59428FB95325933DC4425D3DE6A34D3EA0834B3ED1E453BDA0BB82BC5D80C9BC918BB8BC64DFDFBE6858B5BE58A2E03AB08C50BC54F3C93E90235CBD57F4E2BDA0DF793EE5D8D4BD222134BE91C378BD0035143DB6D925BE9A725B3EBC133BBE3B246A3D51F1B1BE228430BE8345CCBC5E7E23BE9531CB3D7670A1BD1555EA3D015094BE10F58BBAA050A13C29F98FBE040823BEAF0DBCBB47C9B5BE4131213DDA448CBE8FCE2DBE17750A3EFB5821BE8981A3BD24051CBC5D8054BD93DD563EE6278B3D200283BD5D9EC5BD4D5A043D99B7833C951AF7BDC90FBEBD199CE03D92B48F3D7C8467BC6459BA3EF967C73D5C8987BEDB6A373D8B7CEABB67C1C8BDA2BB903D41797A3E3E6E093CE54C4EBEE268353DA136613EDE6D00BD226C5F3D924C1D3E2326C13DD73E9F3B3F224DBDF96B1F3E5E1826BE99A7D23D9541B43EA5BC31BE7E87DBBDB46B063D848590BEA33B7DBD524B3E3E4E78BE3EC4CF673C1BEB81BD02D13DBE54F9FD3D0C1BB8BAF7A103BEAA41B13D49DEF0BCC67132BD7C590C3EF1E7423EEBE8DEBD75D970BEDCABD63C4CFADB3DA9A0BF3D14831E3C5B2059BD076B933EB61C573D416644BE8A12593EB911E0BD0418AEBE63C193BE16E81BBE48C905BE84448CBE7F6638BEA28AD5BEA521443E4D1140BE3E177CBDF0BB82BE2F970EBEEA17AD3E2169443E49EB83BEE2D1A0BE3301BCBB62C39F3DE89500BE6DA5603D88E8583E37970A3E08D7233E155C8ABE85A364BEF42DC3BCE4AC22BE0F4FCBBDD81E82BE5C5944BEAF4D30BDE702B03C92D43CBEB43F513D0F96473ED678FA3D166A8D3E3FCD53BAFFB2B5BE1832A6BE26DD71BED76D0EBE76869B3DD43B8B3EE58202BE2C3B673DCD9C5ABDD4FEB7BDDED3533E6CC481BDE8899BBC2623503D90CB2CBE7F613F3E9C5FDDBC4B8F4CBE72F399BD6574C53D8128633E6E1580BA9F7000BE702CA23DCB2C82BEAF4D193DDF9ACB3E39F6BBBD6EDFBC3DDEF2A6BEF98B06BE297A22BE0AD1E33BBEF3123DCC00E93DBC37B5BDEC78D33C5606603D7366263E267B1C3E55F76BBEDC31E33D436F083EA87F173E927EFFBD2A8E953EC44A04BEB549B03E3E06003E6C2C073EC778C9BDB8BB06BDA47039BE44BEB53D0C0897BDC32BCBBE20BA8F3ECFC940BD0FAE0A3E173B083EE89EF4BDBA52F13D2C2C443D63A2B13D85D3963DBFFBB53DFCC346BD402F72BDC3CC74BDAC1D533EE0E105BD6A5125BEBD7047BE5F4D0B3E7D1815BE2E72473E4A9751BDFD2E9E3D7C1B23BE8E7697BDB7861DBEF2B7A13D673EDB3B5A72CD3D03BB0D3EEBEA89BD4BFF60BD7A3C24BE8040083ED760AC3D1DB8DABD2BA089BDBEC7C0BDCE2D1BBCD793093D8E273CBED1072F3EA605F03D17A102BCD477FD3B398C89BD5A6000BC243DA13D09C44ABEAAF90BBE2B3A19BD1B539CBA7C1AE93ED21F0ABDA38F30BD681E4FBEDF07393DB4C0A0BDDB17C33E11EDD33D491C623C02B2423E34BF1C3E9182673DDDE673BE4A520CBE427A17BE8A4889BE8EDF8EBE0748843DB295CCBDDB47233E205CA53B8F648E3D40F0DFBC2FA443BDC7DFBE3E0EF4493DE5C79BBE2152993C071EBC3D28EEA43E2D6115BE23FFA1BD608A583EAE8C8E3E7D80803D213910BE7C80543D6D04303E3ED1983EBE54CD3CC1F6493C20CA6D3C857E80BE8AA01F3EFFDC723EDEBF973E8D18FABC1CC02B3E47D5423ECB05313EC39A4D3EEC1CDABCBB958EBE7F1886BE0C8C993ED538E73D32E8993D890B763E88F36EBE2EB6A73ED9D30A3E7C06EFBD1FF00C3EF0FA0ABE0CA28DBDCE6CA43DA14CBA3DEC5A83BD24E49B3DD398163E8F99B5BD6448C93DCA45803EF1B65DBE40C025BE6F7DC3BDE64FFA3DE99029BEFFF2AFBDF770A43D1CB0E4BD1F241BBEF26096BDC5544EBEEC78BF3E83AFA5BEDEC0013DC4C10BBD5188ECBD62862ABEAACD4DBC0DBB44BCAFC29E3D01A0C9BEE736AEBDBB2E83BEC88D02BD439B2DBDF9C771BDC40E56BD54322FBE785F3E3EF3FD553D3D3598BD7F0F90BCC2ACDA3DEF7C0F3E78CACC3EBBB30BBE",
      torch_tensor_1_48_torch.int64_1: "0x08000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_1_48_torch.int64: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000180000000000000019000000000000001A000000000000001B000000000000001C000000000000001D000000000000001E000000000000001F0000000000000020000000000000002100000000000000220000000000000023000000000000002400000000000000250000000000000026000000000000002700000000000000280000000000000029000000000000002A000000000000002B000000000000002C000000000000002D000000000000002E000000000000002F00000000000000"
    }
  }
#-}
