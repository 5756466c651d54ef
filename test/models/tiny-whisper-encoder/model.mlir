#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
#map7 = affine_map<(d0, d1) -> (d1)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<1x10x42xf32>) -> tensor<1x21x24xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 5.000000e-01 : f32
    %c21 = arith.constant 21 : index
    %cst_2 = arith.constant 0.000000e+00 : f64
    %cst_3 = arith.constant 0xFF800000 : f32
    %cst_4 = arith.constant dense_resource<torch_tensor_24_torch.float32_11> : tensor<24xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_24_torch.float32_10> : tensor<24xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_24_torch.float32_9> : tensor<24xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_24_40_torch.float32> : tensor<24x40xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_40_torch.float32> : tensor<40xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_40_24_torch.float32> : tensor<40x24xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_24_torch.float32_8> : tensor<24xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_24_torch.float32_7> : tensor<24xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_24_torch.float32_6> : tensor<24xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_3> : tensor<24x24xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_24_torch.float32_5> : tensor<24xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_2> : tensor<24x24xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_1> : tensor<24x24xf32>
    %cst_17 = arith.constant 0.28867513459481287 : f64
    %cst_18 = arith.constant dense_resource<torch_tensor_24_torch.float32_4> : tensor<24xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_24_24_torch.float32> : tensor<24x24xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_24_torch.float32_3> : tensor<24xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_22 = arith.constant 1.000000e-05 : f64
    %cst_23 = arith.constant dense_resource<torch_tensor_21_24_torch.float32> : tensor<21x24xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_24_24_3_torch.float32> : tensor<24x24x3xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_24_10_3_torch.float32> : tensor<24x10x3xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_28 = arith.constant 1.41421354 : f32
    %cst_29 = arith.constant 2.400000e+01 : f64
    %cst_30 = arith.constant 2.400000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f32
    } : tensor<1x10x42xf32> to tensor<1x10x44xf32>
    %0 = tensor.empty() : tensor<1x24x42xf32>
    %broadcasted = linalg.broadcast ins(%cst_27 : tensor<24xf32>) outs(%0 : tensor<1x24x42xf32>) dimensions = [0, 2] 
    %1 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<1> : vector<1xi64>} ins(%padded, %cst_26 : tensor<1x10x44xf32>, tensor<24x10x3xf32>) outs(%broadcasted : tensor<1x24x42xf32>) -> tensor<1x24x42xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x24x42xf32>) outs(%0 : tensor<1x24x42xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_28 : f32
      %114 = math.erf %113 : f32
      %115 = arith.addf %114, %cst_0 : f32
      %116 = arith.mulf %115, %cst_1 : f32
      %117 = arith.mulf %in, %116 : f32
      linalg.yield %117 : f32
    } -> tensor<1x24x42xf32>
    %padded_31 = tensor.pad %2 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f32
    } : tensor<1x24x42xf32> to tensor<1x24x44xf32>
    %3 = tensor.empty() : tensor<1x24x21xf32>
    %broadcasted_32 = linalg.broadcast ins(%cst_24 : tensor<24xf32>) outs(%3 : tensor<1x24x21xf32>) dimensions = [0, 2] 
    %4 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%padded_31, %cst_25 : tensor<1x24x44xf32>, tensor<24x24x3xf32>) outs(%broadcasted_32 : tensor<1x24x21xf32>) -> tensor<1x24x21xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<1x24x21xf32>) outs(%3 : tensor<1x24x21xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_28 : f32
      %114 = math.erf %113 : f32
      %115 = arith.addf %114, %cst_0 : f32
      %116 = arith.mulf %115, %cst_1 : f32
      %117 = arith.mulf %in, %116 : f32
      linalg.yield %117 : f32
    } -> tensor<1x24x21xf32>
    %6 = tensor.empty() : tensor<1x21x24xf32>
    %transposed = linalg.transpose ins(%5 : tensor<1x24x21xf32>) outs(%6 : tensor<1x21x24xf32>) permutation = [0, 2, 1] 
    %7 = tensor.empty() : tensor<21xi64>
    %8 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%7 : tensor<21xi64>) {
    ^bb0(%out: i64):
      %113 = linalg.index 0 : index
      %114 = arith.index_cast %113 : index to i64
      linalg.yield %114 : i64
    } -> tensor<21xi64>
    %9 = tensor.empty() : tensor<21x24xf32>
    %10 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<21xi64>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: i64, %out: f32):
      %113 = arith.index_cast %in : i64 to index
      %114 = linalg.index 1 : index
      %115 = arith.cmpi slt, %113, %c21 : index
      cf.assert %115, "index must be smaller than dim size"
      %116 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %116, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_23[%113, %114] : tensor<21x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<21x24xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%transposed, %10 : tensor<1x21x24xf32>, tensor<21x24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %12 = tensor.empty() : tensor<1x21x24xf64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<1x21x24xf32>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %14 = tensor.empty() : tensor<1x21x1xf64>
    %15 = linalg.fill ins(%cst_2 : f64) outs(%14 : tensor<1x21x1xf64>) -> tensor<1x21x1xf64>
    %16 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%13 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %18 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %17 : tensor<1x21x24xf64>, tensor<1x21x1xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.subf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %19 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %18 : tensor<1x21x24xf64>, tensor<1x21x24xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.mulf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %20 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%19 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%20 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %22 = tensor.empty() : tensor<1x21x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<1x21x1xf64>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%22 : tensor<1x21x1xf32>) -> tensor<1x21x1xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<1x21x24xf32>) outs(%24 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_30 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_22 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x21x1xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %26 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.subf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %28 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %cst_21 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31, %cst_20 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %collapsed = tensor.collapse_shape %32 [[0, 1], [2]] : tensor<1x21x24xf32> into tensor<21x24xf32>
    %33 = tensor.empty() : tensor<24x24xf32>
    %transposed_33 = linalg.transpose ins(%cst_19 : tensor<24x24xf32>) outs(%33 : tensor<24x24xf32>) permutation = [1, 0] 
    %34 = linalg.fill ins(%cst : f32) outs(%9 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %35 = linalg.matmul ins(%collapsed, %transposed_33 : tensor<21x24xf32>, tensor<24x24xf32>) outs(%34 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %36 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%cst_18 : tensor<24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<21x24xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%35, %36 : tensor<21x24xf32>, tensor<21x24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<21x24xf32>
    %expanded = tensor.expand_shape %37 [[0, 1], [2]] output_shape [1, 21, 24] : tensor<21x24xf32> into tensor<1x21x24xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x21x24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_17 : f64 to f32
      %114 = arith.mulf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x21x24xf32>
    %expanded_34 = tensor.expand_shape %38 [[0], [1], [2, 3]] output_shape [1, 21, 2, 12] : tensor<1x21x24xf32> into tensor<1x21x2x12xf32>
    %39 = tensor.empty() : tensor<1x2x21x12xf32>
    %transposed_35 = linalg.transpose ins(%expanded_34 : tensor<1x21x2x12xf32>) outs(%39 : tensor<1x2x21x12xf32>) permutation = [0, 2, 1, 3] 
    %transposed_36 = linalg.transpose ins(%cst_16 : tensor<24x24xf32>) outs(%33 : tensor<24x24xf32>) permutation = [1, 0] 
    %40 = linalg.matmul ins(%collapsed, %transposed_36 : tensor<21x24xf32>, tensor<24x24xf32>) outs(%34 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %expanded_37 = tensor.expand_shape %40 [[0, 1], [2, 3]] output_shape [1, 21, 2, 12] : tensor<21x24xf32> into tensor<1x21x2x12xf32>
    %transposed_38 = linalg.transpose ins(%cst_15 : tensor<24x24xf32>) outs(%33 : tensor<24x24xf32>) permutation = [1, 0] 
    %41 = linalg.matmul ins(%collapsed, %transposed_38 : tensor<21x24xf32>, tensor<24x24xf32>) outs(%34 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %42 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%cst_14 : tensor<24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<21x24xf32>
    %43 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%41, %42 : tensor<21x24xf32>, tensor<21x24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<21x24xf32>
    %expanded_39 = tensor.expand_shape %43 [[0, 1], [2, 3]] output_shape [1, 21, 2, 12] : tensor<21x24xf32> into tensor<1x21x2x12xf32>
    %transposed_40 = linalg.transpose ins(%expanded_39 : tensor<1x21x2x12xf32>) outs(%39 : tensor<1x2x21x12xf32>) permutation = [0, 2, 1, 3] 
    %44 = tensor.empty() : tensor<1x2x12x21xf32>
    %transposed_41 = linalg.transpose ins(%expanded_37 : tensor<1x21x2x12xf32>) outs(%44 : tensor<1x2x12x21xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_42 = tensor.collapse_shape %transposed_35 [[0, 1], [2], [3]] : tensor<1x2x21x12xf32> into tensor<2x21x12xf32>
    %collapsed_43 = tensor.collapse_shape %transposed_41 [[0, 1], [2], [3]] : tensor<1x2x12x21xf32> into tensor<2x12x21xf32>
    %45 = tensor.empty() : tensor<2x21x21xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<2x21x21xf32>) -> tensor<2x21x21xf32>
    %47 = linalg.batch_matmul ins(%collapsed_42, %collapsed_43 : tensor<2x21x12xf32>, tensor<2x12x21xf32>) outs(%46 : tensor<2x21x21xf32>) -> tensor<2x21x21xf32>
    %expanded_44 = tensor.expand_shape %47 [[0, 1], [2], [3]] output_shape [1, 2, 21, 21] : tensor<2x21x21xf32> into tensor<1x2x21x21xf32>
    %48 = tensor.empty() : tensor<1x2x21xi64>
    %49 = linalg.fill ins(%c0_i64 : i64) outs(%48 : tensor<1x2x21xi64>) -> tensor<1x2x21xi64>
    %50 = tensor.empty() : tensor<1x2x21xf32>
    %51 = linalg.fill ins(%cst_3 : f32) outs(%50 : tensor<1x2x21xf32>) -> tensor<1x2x21xf32>
    %52:2 = linalg.generic {indexing_maps = [#map8, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_44 : tensor<1x2x21x21xf32>) outs(%51, %49 : tensor<1x2x21xf32>, tensor<1x2x21xi64>) {
    ^bb0(%in: f32, %out: f32, %out_59: i64):
      %113 = linalg.index 3 : index
      %114 = arith.index_cast %113 : index to i64
      %115 = arith.maximumf %in, %out : f32
      %116 = arith.cmpf ogt, %in, %out : f32
      %117 = arith.select %116, %114, %out_59 : i64
      linalg.yield %115, %117 : f32, i64
    } -> (tensor<1x2x21xf32>, tensor<1x2x21xi64>)
    %expanded_45 = tensor.expand_shape %52#0 [[0], [1], [2, 3]] output_shape [1, 2, 21, 1] : tensor<1x2x21xf32> into tensor<1x2x21x1xf32>
    %53 = tensor.empty() : tensor<1x2x21x21xf32>
    %54 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_44, %expanded_45 : tensor<1x2x21x21xf32>, tensor<1x2x21x1xf32>) outs(%53 : tensor<1x2x21x21xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.subf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x2x21x21xf32>
    %55 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<1x2x21x21xf32>) outs(%53 : tensor<1x2x21x21xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.exp %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x2x21x21xf32>
    %56 = tensor.empty() : tensor<1x2x21x1xf32>
    %57 = linalg.fill ins(%cst : f32) outs(%56 : tensor<1x2x21x1xf32>) -> tensor<1x2x21x1xf32>
    %58 = linalg.generic {indexing_maps = [#map8, #map10], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%55 : tensor<1x2x21x21xf32>) outs(%57 : tensor<1x2x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x2x21x1xf32>
    %59 = linalg.generic {indexing_maps = [#map8, #map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %58 : tensor<1x2x21x21xf32>, tensor<1x2x21x1xf32>) outs(%53 : tensor<1x2x21x21xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.divf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x2x21x21xf32>
    %collapsed_46 = tensor.collapse_shape %59 [[0, 1], [2], [3]] : tensor<1x2x21x21xf32> into tensor<2x21x21xf32>
    %collapsed_47 = tensor.collapse_shape %transposed_40 [[0, 1], [2], [3]] : tensor<1x2x21x12xf32> into tensor<2x21x12xf32>
    %60 = tensor.empty() : tensor<2x21x12xf32>
    %61 = linalg.fill ins(%cst : f32) outs(%60 : tensor<2x21x12xf32>) -> tensor<2x21x12xf32>
    %62 = linalg.batch_matmul ins(%collapsed_46, %collapsed_47 : tensor<2x21x21xf32>, tensor<2x21x12xf32>) outs(%61 : tensor<2x21x12xf32>) -> tensor<2x21x12xf32>
    %expanded_48 = tensor.expand_shape %62 [[0, 1], [2], [3]] output_shape [1, 2, 21, 12] : tensor<2x21x12xf32> into tensor<1x2x21x12xf32>
    %63 = tensor.empty() : tensor<1x21x2x12xf32>
    %transposed_49 = linalg.transpose ins(%expanded_48 : tensor<1x2x21x12xf32>) outs(%63 : tensor<1x21x2x12xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_50 = tensor.collapse_shape %transposed_49 [[0, 1], [2, 3]] : tensor<1x21x2x12xf32> into tensor<21x24xf32>
    %transposed_51 = linalg.transpose ins(%cst_13 : tensor<24x24xf32>) outs(%33 : tensor<24x24xf32>) permutation = [1, 0] 
    %64 = linalg.matmul ins(%collapsed_50, %transposed_51 : tensor<21x24xf32>, tensor<24x24xf32>) outs(%34 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %65 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%cst_12 : tensor<24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<21x24xf32>
    %66 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%64, %65 : tensor<21x24xf32>, tensor<21x24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<21x24xf32>
    %expanded_52 = tensor.expand_shape %66 [[0, 1], [2]] output_shape [1, 21, 24] : tensor<21x24xf32> into tensor<1x21x24xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %expanded_52 : tensor<1x21x24xf32>, tensor<1x21x24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<1x21x24xf32>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %69 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%68 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %71 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %70 : tensor<1x21x24xf64>, tensor<1x21x1xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.subf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %71 : tensor<1x21x24xf64>, tensor<1x21x24xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.mulf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %73 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%72 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<1x21x1xf64>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%67 : tensor<1x21x24xf32>) outs(%24 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_30 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_22 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x21x1xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67, %77 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.subf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %79 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81, %cst_11 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82, %cst_10 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %collapsed_53 = tensor.collapse_shape %83 [[0, 1], [2]] : tensor<1x21x24xf32> into tensor<21x24xf32>
    %84 = tensor.empty() : tensor<24x40xf32>
    %transposed_54 = linalg.transpose ins(%cst_9 : tensor<40x24xf32>) outs(%84 : tensor<24x40xf32>) permutation = [1, 0] 
    %85 = tensor.empty() : tensor<21x40xf32>
    %86 = linalg.fill ins(%cst : f32) outs(%85 : tensor<21x40xf32>) -> tensor<21x40xf32>
    %87 = linalg.matmul ins(%collapsed_53, %transposed_54 : tensor<21x24xf32>, tensor<24x40xf32>) outs(%86 : tensor<21x40xf32>) -> tensor<21x40xf32>
    %88 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%cst_8 : tensor<40xf32>) outs(%85 : tensor<21x40xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<21x40xf32>
    %89 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%87, %88 : tensor<21x40xf32>, tensor<21x40xf32>) outs(%85 : tensor<21x40xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<21x40xf32>
    %expanded_55 = tensor.expand_shape %89 [[0, 1], [2]] output_shape [1, 21, 40] : tensor<21x40xf32> into tensor<1x21x40xf32>
    %90 = tensor.empty() : tensor<1x21x40xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_55 : tensor<1x21x40xf32>) outs(%90 : tensor<1x21x40xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_28 : f32
      %114 = math.erf %113 : f32
      %115 = arith.addf %114, %cst_0 : f32
      %116 = arith.mulf %115, %cst_1 : f32
      %117 = arith.mulf %in, %116 : f32
      linalg.yield %117 : f32
    } -> tensor<1x21x40xf32>
    %collapsed_56 = tensor.collapse_shape %91 [[0, 1], [2]] : tensor<1x21x40xf32> into tensor<21x40xf32>
    %92 = tensor.empty() : tensor<40x24xf32>
    %transposed_57 = linalg.transpose ins(%cst_7 : tensor<24x40xf32>) outs(%92 : tensor<40x24xf32>) permutation = [1, 0] 
    %93 = linalg.matmul ins(%collapsed_56, %transposed_57 : tensor<21x40xf32>, tensor<40x24xf32>) outs(%34 : tensor<21x24xf32>) -> tensor<21x24xf32>
    %94 = linalg.generic {indexing_maps = [#map7, #map3], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<21x24xf32>
    %95 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%93, %94 : tensor<21x24xf32>, tensor<21x24xf32>) outs(%9 : tensor<21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<21x24xf32>
    %expanded_58 = tensor.expand_shape %95 [[0, 1], [2]] output_shape [1, 21, 24] : tensor<21x24xf32> into tensor<1x21x24xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67, %expanded_58 : tensor<1x21x24xf32>, tensor<1x21x24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %97 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<1x21x24xf32>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %98 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%97 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %99 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %100 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97, %99 : tensor<1x21x24xf64>, tensor<1x21x1xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.subf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %101 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100, %100 : tensor<1x21x24xf64>, tensor<1x21x24xf64>) outs(%12 : tensor<1x21x24xf64>) {
    ^bb0(%in: f64, %in_59: f64, %out: f64):
      %113 = arith.mulf %in, %in_59 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x24xf64>
    %102 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%101 : tensor<1x21x24xf64>) outs(%15 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %103 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<1x21x1xf64>) outs(%14 : tensor<1x21x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_29 : f64
      linalg.yield %113 : f64
    } -> tensor<1x21x1xf64>
    %104 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<1x21x1xf64>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x21x24xf32>) outs(%24 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_30 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_22 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x21x1xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107 : tensor<1x21x1xf32>) outs(%22 : tensor<1x21x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x1xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %106 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.subf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %108 : tensor<1x21x24xf32>, tensor<1x21x1xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %cst_5 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.mulf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %cst_4 : tensor<1x21x24xf32>, tensor<24xf32>) outs(%6 : tensor<1x21x24xf32>) {
    ^bb0(%in: f32, %in_59: f32, %out: f32):
      %113 = arith.addf %in, %in_59 : f32
      linalg.yield %113 : f32
    } -> tensor<1x21x24xf32>
    return %112 : tensor<1x21x24xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_24_torch.float32_11: "0x04000000D0D5303EA87DAFBD84652C3E00141D3D193E7ABEBAE2D5BDA801003E443E85BD23ED623E4812283EF909953EA06F77BE8D9E673EA4E531BE8AC3953E00253FBBF5CD803E044DFEBDEDE1AABC4E3B2DBEB23C31BE1F561C3E2D01683E6DD4633E",
      torch_tensor_24_torch.float32_10: "0x04000000CCCDB33F86F0863FDAAFA33F5DEE433F8CB13F3F77DFBD3FA1B0213F02E88D3FA4D0AE3F9D1BA43F56F88D3FB2F2B83F8CBF7F3F0C36B23F78C2A23FDA5F7D3FF53A6C3F086A833F3A98BD3F4BE7943FE3213E3F6195073F7A47253F50AE173F",
      torch_tensor_24_torch.float32_9: "0x04000000F82C3BBEB27930BE79565CBEBF7782BE2A34963EC554CC3DEB440D3EDD8B3F3DFAF832BD7EE7113E6FC386BED3CC24BE0423ECBD2CF6FFBD7834AD3D7DCED0BD47805A3E1A4C7D3CC44D92BE7AB999BDFAD0AA3DA8A78E3D54B322BE54F3AD3D",
      torch_tensor_24_40_torch.float32: "0x0400000071A92E3DF988A2BEDC2176BEF751A23CAD77043E164B27BE72BA423EB6060BBE020FF43C8359BABD56237BBEDD17073EF70F0DBEC0EA963DEA0A01BEE119393DAB0897BCB12FD2BDF5CF343EBF108ABDCC47A3BEE34D983EAA758F3D8ADB80BE183C073E20CE18BEC640863EA24254BED584273EFEA864BD461840BB85D217BECF33AA3CF806C8BD3807903D7E92A4BD68D0263E1139893C1EE102BDC1FFAA3D5B45983DD7E905BE91FD36BE6AB401BE2884073E1FA38FB9E62799BE3DDD60BD1AB3A1BD26E4CA3D5836AA3DA38FA83EC0EE81BDA579AB3E1AA001BCD05C8BBDB6C4813BEE92333D5E9937BDE2AFA13DA4C86D3D49C2EDBD9E713F3EDA455F3E1788A4BD4D40873E2333F0BD115F2DBD3E3D9ABEFAF6FE3B8A451EBE4FEB75BE6A49E43DC5B427BEB0059ABD526420BE598C8C3DD50D70BD1AD67F3D239FD63D7BC0C03D32141BBE62392B3E71B545BEC6DEA23EA7AEF8BD50CE2BBEC94D4ABE2F0E923DE3A81D3E69778BBE27EA88BE111A8CBE83073CBE80F91FBE601B443D88D3C5BDCFA4223E04210DBE0B9B8BBD788052BD0E295F3EDCFD543DE2221A3E14A91A3C3013253EA260A6BD7C87B53DC9E3023E11CB6F3E7FB9FBBDBC74D0BCB3D29DBECB1DB73E7CFB93BDE8F4AC3DDDC21C3E42E772BE1E3CC4BDCEA8CCBBC599913E28CA8FBD27361EBE95E2D5BDF4FFABBD775F51BCCD2999BD4BF1903CB82DEA3DE2B619BEA9E386BDC616FDBDE522983DC400103E489D973DFD4AEE3C79A3B2BD5674283CEFC1933DFC6C99BDE36804BE867342BD014DE9BC64111D3E3BBF6DBE80A294BD95F5E9BD98AAD03D63FAF3BD6BDFDE3D8F8BC0BC8022CFBD6D07B03C64CD08BE87D1FA3D84A00FBE9FE7743DF33B0ABD5F3625BEF397BFBDD96492BD514C1F3E2C4B6A3C6B568CBCEE2C903E24CD323EC327463C7C3E143E68A0293E94CF7A3D6AD8393E10ECEA3D9FD48ABD301484BD1ADBF3BD919833BDA576FFBB1424E13C5E655CBD9FA86DBD56094BBDF2DC753E20A412BC269DD2BD929B2ABC8EF2B43D837C823E58A294BEC9D2353E194DC93DCC09B93DAFB380BE2AEC46BECDD9123E4F46953C860A9EBE862FBA3E8904C43D64F4823D08403B3EC33C263E31201EBE5E484C3CBC35EC3D9BE48BBE8079A3BC36CFE2BDD770DABB6472CF3DC55E153E266BC8BD3F2303BE60C8A53C16C2013B8534403DE36A9CBEFF822DBA135627BEAF7E1CBE1C559D3CE89C9A3D0A1ED33D372A163E95871A3E0E3E853BB1D4083C21D09B3DAA720FBD23B5163E9569DCBDD65957BE14850E3DFAF9BDBBAEC38ABDCA9FE4BDFE0587BCDE82653E466EA33DB2616CBEC9D9E23DA51515BE81C6E03DA4C0523DC18AFC3EDFA6373D958E1ABE3249AC3E3305403D68C89B3E9A54E0BD73429DBBDF7015BE0F44823B2E0FC5BEF62BF9BD8478423E2E02B3BD76EFD8BD599E8F3DEA8BBFBCE39357BC41E6073E525CF53DC2790D3EFCC298BD824D2B3C1AA0C63CF77591BDDA3999BD0774AEBD6618813D65637DBE3847733EBDC7463D6249393EEB3902BE5D46853EA85D213ED9EA093E98F3023E0B4FF43BD4E31BBE32630BBEC88F13BD525EDB3D4D995BBE158A953D0675BCBD1F7DD1BE50ED203D0391803E0026EE3B8BE3FFBD1FF0B2BD410921BE2B0B9B3D7221483B5C608CBCDB72BBBE2F4D00BD75F083BD8366FA3D6530383EC7AD9A3EE85BAC3EE89D20BD06DE23BE12010F3DCB09593EB7B952BE74C0903EA7F2503DD771E83DB02519BE393825BC3B6E37BE16D02FBE3D7C053E9D62E83C0E9EAA3DFE8440BD121DA43D25E655BEB3A685BC8752003EE96FCABD3B424C3D27D59F3CBA882ABDF498CFBD5AC9963E10D9A9BD854BA43C7E133D3D0581193D1D2AB53D6CC580BE2DA2D63D024231BEFB5102BE8AC3F4BCCB87C33EFC346CBCBD70C9BDCC45E6BD231A11BE79233ABCD22CF2BD7C9CB33D47044A3DFE44DABC54CA00BDEB5251BD738486BE9F854ABE12B944BED805773E258A8D3CDAEB513E5B4EA0BE266600BEFD6479BD13B42BBE91498E3DC534C03DD8150D3E8671C9BD573ADA3D34A4263D346DD7BDBA38C13CDEC4863D62E290BDCFDA8A3E506E0A3E713A28BE7C55F4BE9DFFA4BD3D7CBB3E71847C3E27D99E3EAD52A13E52438A3D7615613D757A903DE7A930BEC5A9BE3DF2BDBCBD4CAE15BE8B85E3BD2DDCB03DE68BB83B0B7915BEA862503E73055F3BE14E983D13B7A3BD6C5387BEC152A13D1508D43DB2F52EBE1D1F233E76C98B3D15874CBE0E6169BE5CB04EBD8C6476391DF845BE18FE7DBD1F80C1BD7D26E83DBE22D7BCA729AD3C4AE904BD202F7E3ADAAB9EBD659D003E89BF82BC1F6EB03CCBBBC13B1AAC833D767F153D154893BE0E3D29BEC98E50BE32709CBCF87C493EA20D883C7558793D571120BE70EE403E7600A03ED3038BBE884DA1BDC26FE03D6AB154BE1EC66F3E174A89BC76A8393ED796133E26C0033D30CC8BBDD07C8C3D5F4F8EBDDB9F023E04B126BC0BC61C3E8A3BDA3CEFBF753ED8F6E73BD27899BE3754EF3D7A7D1CBD298C303EDB25A23DCA9E3B3E09DB54BD169E683D85D9A0BD4A471A3E5DE2CCBE77BE91BCC49D6C3E7FBB9B3D7CA7B2BDA24EE9BD2A48303E0233603DB7AF5BBEA8EE1EBEFA0237BEFB74833B945259BE73E609BE7904FBBD778722BE07AF0ABE77DE393D694B4B3DE0D80C3EA3B880BE8656BE3BBB43D8BE3D3E043E43EB9ABDB534963D497AD03D09A29FBB174B603E4FE4C0BD0B6D02BD8FA923BC189DABBDDDF9313EE09BE83DBD65B33D6C660FBDBD7D6F3D7CC104BE476EA73D641D4EBEB8F84F3D05F0063E2060873EE235C2BD45755DBEA7C79CBDCC4F013D5E635DBECD47993CA2B5DE3AF643BABC98D0DB3DFBBD7DBC4E27C2BE353D1B3DA33AC6BCF5D9413E3B1E39BEB800D83CED1229BECA7FCA3D34E2993E6E9600BE80B88CBD7F2831BEBD319B3EFC7CF7BDB51592BE448A8D3DA549313D42D5373E170EA8BD354D81BD5F47143CC18B47BEE00305BD6B80E63DED3601BA6CAFA8BD73AA653E4B0832BCAFFE7E3D07688DBE1FE3A43D6BC09BBE926DBA3EC41CD2BD48772EBD5F16063D081D13BE08BC663E9CD5853EFE4185BD1AA51F3E550738BE3D7094BD78481C3B2649223EBE18F63D82FFB1BD47C7D5BDB17A393EA02BFD3D9F9F77BDDEBAC23AD28838BD42AD76BE6F32E03C3A3D0DBC462873BE0B65BB3CFC972BBE0A5BD4BE7FE3E03C6280DABDB64C9E3EAA9593BDD8BA5CBEA335183DEA0F153EF7EC38BE2F6F3B3EC72B53BD773A02BCE2D07ABD1A57903E87CFABBD54AC65BE3FE994BE25AD123E8B1B06BD0934C43DAD136F3C914CCD3D26A11DBD3D3392BC20E4D23C8D32FFBE1A01F43D2854A23D5AC3E03D9ADEC83E290ED7BDBBB0B1BDE88611BEAD9855BD2BEC9E3D3A74B1BD0188353EA511AD3C11C752BEE115B0BCA3BCF2BD3BB317BD1B3E7D3ECFFF16BDECEF443EABC3223D95ED583DCAB9BDBD4D35FC3DF3EC0D3EA7DBFF3D6397383E8A3AF23B9DEF08BE07B8BF3D406B343C508BA93D9985B7BC787EA63C40150A3EE9429C3ED14505BE17102C3EC6C6B1BD60E08EBD5A7D74BD9BCE35BE8C5C2B3D82931CBE517F24BE125F24BE283D2E3E3829793DD3203D3ED950273DB16FB93D12D14BBEE59F03BE5C081D3D731F9F3C5A18C33D1BE79A3D031E06BC171658BDBE968D3E3332BDBC86CB39BD6EC5BD3D1FFE9EBC739B0B3DC427723D1A8F853D3D023B3EA6AA61BE5FBB483E9F0D553EFD6EAFBD350405BED52486BE7E44873E5FD46F3E818DAABD893DB4BD6255A03DF35E403E4AC931BE7E56D23DF4414B3ED4B4903D4AC23EBD9E7F74BEE2A2CABD667735BDAA5E72BED86D06BD86A1A83D5D1F993D6C9D35BA15867EBD5C6E583EFF377ABEDD991ABEC5DCE23D4B9510BEC2DD8ABE9D10B3BDDF90A0BDE4DDE93DC8EB10BE54D210BE314B48BEC4D816BE934889BD4AA9723EAC2EEDBD632FE03D017BCB3E43D49FBD83F3C23E0C7F223E2704DC3D97FF4ABD395B87BD2D8B4EBD54896DBDB79D3CBDE097463E523E903D8E7A213E0AD9613CBBDA3C3EE58E29BE6160123EC71FB1BD680D9ABE900A123D3E527E3D2A4A023EAEA3A6BDD4E4AC3E9D37BCBC5A73553C15624C3DECC0213E95B0C5BDDC83653D8AD02FBE68523ABE3E996FBEE306CA3D2CE62FBEEDE6DABD3B34F1BDE8DD9C3D2DF6833C7C6A0A3E0BCD39BDA96D203E0AF6073EB01D713ED5D6553ECA332B3E93FE1D3E8D6B233EB013443EFDF17F3ED9C6683E2643F3BC5DDD18BC25B6163F2B1E6E3E6BD54CBD7E7AC63D1B3267BE17CB6D3DA39C033E06AE87BD41CC14BD0C316E3C2481733B49E6A83CEB0F04BDA6C3373EC823EF3DA4206B3EEBE5883D65B888BEEFCB743E64BD963D89E152BD9961B03DAAFE93BE192B79BCF4914F3EE08701BE7DA4143D2A94A93C12D4553E01BAA43E7620393C37DC36BED84E513C05D249BEF15206BEE279553E8D950BBE508708BDBEC736BBA63B17BEE343FA3D0A0B123C121AF6BBE4C2533DA4C54CBDD53852BC51B33E3DF2D4883E186A91BED8D863BD23CE2D3E1151BC3DF33147BCB801F03DB5C8943D7616593E16CCBABD945E68BEBE516A3ECE4E183DFE3C253E0690543E4B08F1BD15E7DBBB7E097BBDE33F93BC7BD6C4BCFE0BB73D06B8243B16DE73BE4F4ACEBD246D54BDF5FF133EE0B1CCBDC4B135BE80EB113E20C402BBBF64BB3DE5CEE63C36D4403E09E987BE46E1A13DA316E33D2C9EE2BCB19B69BE429E8CBEBEFAB4BD74449F3DF72C0EBD5968A6BD0927A0BE7A6C123CC0602DBD9C7859BD5D2E3B3E7725503B3C74F5BD7F0C47BECE59A33EB863883D439EB2BDA68B2E3E5024F03DA29EF63E710EEDBD1C4CC93C10267DBD6F168E3D783BCDBD45CE1C3D68BD8ABEF6EC443DE1AE05BD8D5D06BEF7DE49BD082BE33D7EF717BE6D755C3DA08EC43D518B773EC30BF1BD2DC61A3EE09E85BE6C4E8D3E4EBD76BE41C8D83DFF9090BD78E316BE1789073E9F3F85BD4A0D24BEE178023B0E53BBBDC3C28B3C5C28C1BD03DE2EBE848562BD03AD433E808AB7BEE3CC2D3C6EA1C13CE09DB43EEE9760BE9B38A5BEC33D753DC98844BEF78E63BE891D863D8BEB0D3E2A108A3D364A15BD379B233EDA4A2E3EA36240BC0D702B3C8121E3BDAA1E2A3D9646393EAACAAD3D9AAE04BE6FE41FBEF2D318BE8176DE3CA49FD83D8B0E92BEF0467ABD8F32873E4F7994BDABAB563B298810BE679F15BEB64C2BBDB4C2D73E3D5054BEA6B7D23D084DCF3C405EF23CD43134BE2F3E873D6E7A30BE5CFD533EF5E36D3A11F982BEB255B4BE1627A3BC4C78373D6241203EA8812EBD75334F3DEE1C623D0FFC4CBB61D4CD3DDEDC453D3897023E5F68D93CA8DEAA3C3DCD3C3DB5C02ABD",
      torch_tensor_40_torch.float32: "0x040000001A155D3E9DF15BBEFA5B903ECCAFD93DCB7D6FBE62EA333E84C9B93DB72E42BDE1DF5FBECE6B963E498159BEC1D139BECD53183B6189E8BC38633DBE4047423E3D98A4BDF4345E3D2C3888BD2D2DADBD7A6689BEDF80813E17B7D33D3E388B3ED92365BEA421673D80251EBEBC505FBE34EA8EBCC8EC0B3EC7C8E73DDD4455BE34EC5ABECC3C913E39020A3E35BE8CBD2ECE8E3EFAAF27BEDA755DBC3195FA3D",
      torch_tensor_40_24_torch.float32: "0x040000001D2DEC3BDF7470BD67741FBD0B7CA93EF21387BEB37BD8BEBFB6F7BD99356CBDDF0C1B3DE3FDFB3D7FC543BD19A137BEECE1FFBECC952CBE19D7B73D4E0A6CBE09A55DBE8B79D0BC389F23BDA975D43D25A6C33EBD4359BE6F54CC3DEE11A3BD9EE3C53CFCFFA83D1A8D803E0EC1E7BE4FDAE03D17F29E3D3EBBA6BD00331EBE6704543EC70DFB3CAF8798BD1B7EEBBCD1C022BF270B7A3E888C3ABD60B012BD047DAB3DD0C6D33E84FAF2BD8B60833EB794BCBDB30D653C3C6E023D2062CBBD4691883EC0F9D3BEE01FC9BD963E993C7B36BC3E7E72A23D7E49ADBDCFD742BEC96137BEB70D4CBE259DA1BE7972D5BD972F8ABC1FB9A6BD0E14473E47A692BE795A3D3D9F5499BD20B98ABEF7889EBEA318BABC4637F63DF617993D8F54AABE35AA36BD2A0D393E637204BE0AE43C3E7AC8BEBEFBDD6C3EC8EC4D3E8EFF6E3E744EDEBE42B66F3EC695903ED15381BEC135803E8984F2BDF8F954BDABE7983D57D5FEBD8AE817BE28BCD93D99393C3ECE2AFC3E4A00D6BDFDDC65BE99F79D3E3CEF5D3E5FA13A3E82D15FBD4EFFA8BCFCF702BE8056563D759FFE3DF48A66BEED48DABEACEA3CBEFCEFCF3CADCC093DFE6F8BBEFE72903E5952163D82AD563E21690B3EC496913E83F7B2BE9066DC3C19D484BDDF4FC5BCE94891BEB3C110BE65B364BE2C93A93D55C97FBEF37B5BBE5FEFEA3D04D777BEB139883D3745023F4AD826BE9E1D62BEA31D2F3E87E4C6BD0AD07C3EE74DD7BD14B3A73E6A59DA3EF4AE1A3DA583903E38FBD63EA5D7F2BED1A0DC3DC27157BE55972F3EC1CCA1BDB9E0413DAD430B3E712B313EB55011BE1F81503EBA410BBE385DDCBDAAF8E1BD3E5FB53B39DC8E3C90A904BEFF390BBEAC6D79BD31FF62BD378B3B3E9A105C3D5BC5BB3CB426023F97A1C23EFCD92ABE65B086BE9A45BABE83FBE43D906EC93DAE23273D4245153DF73ECBBC062616BC2B85EF3D7A36D6BD7D97EE3D09BBBDBD5508CABC4B8D4FBD42F8013ECDF167BE3B59A8BDB12F9E3CF6C9E73E25F5B9BE0D12D9BC91DFD9BEBDF7E83CA0326DBE9ED966BE613A0FBD92FBB53CFE83833CB1EFC4BE56AEB93DE6E1D0BD9A1B01BE1618353C5EA3D2BD8D5E8A3D12E3DFBD2C9D39BE544870BDE4CBA03D0206FDBE6B788EBE67AE35BE15BD033E98287CBE660AE1BD68CC03BC0293273E96FCE13D177A2FBE3755203E02EEC639603AAEBDE9FF3BBE472DF8BD517F95BD07FB233E4D26F33D2646283EC766DF3E3792A3BE0977E4BE104794BE342EFF3BE45928BD514E80BD266371BEA52888B914F24D3EB253893DABD3C6BD0BC24D3E49DF1F3E137ED8BDD87122BEC0A1BDBDB0A4C7BE65CFDABC925C0ABEB0287E3E242F683D090AB1BDC1BCE83D6E89B83EC35021BEF146F53DF029FABEA23A12BD24A3833D817BB1BEC84FB23D91B964BE7057833C09869C3ECD7B00BEFAD7643EB547E13EFBDCB7BDBEEF813ED3F19CBE89363B3EF81B3C3E1F2D48BD0DBC463E4ED9073DFF61AEBEAB729ABEFF6481BE878FAD3D5841803E7D008FBE26F132BE0B03BE3DDEF0443EF03A9EBD52E0683E819B92BD74611E3DEB5A9BBE6E3E4A3EA507CB3C1A1F96BD03A9B73D4036DA3D3EA010BEF14E153E1DD01CBE79D199BD58AE36BE7CA568BDEA971DBE0B96163DC498DCBD181CDBBEF538FFBC43B0F8BCC0F604BE3202193F4A4F223FA0BFA03E88712D3E372B96BCAA0E7E3E6D6AA93D6BAAEFBE74095BBEAF7FA93EC0E9243E4A728F3DD2848BBE72D5C9BC592488BEEB72C6BD1E5D0E3E5D1C053E8AAA11BE730CAEBD567C293C39B05BBEC2264EBE5141B7BDA43D0A3EB2F44CBD0CF022BF3824ABBD710B8E3E3C0791BD002D853E6245C8BDF9E4B33E8F369D3D7A758FBD0F7C043ED4B4A8BDF0F9643E9169653E493123BBCC45EB3D3050B6BE80AA063DFE1ACD3D816E343E7DEBAC3D76192C3E02D5B1BE0920AF3E5E13323D596D1FBE3BFD9DBD3E5398BE36BFB1BD59371A3E13E5FF3C78D32ABB7F70A73E7588A63EF336223E77BB26BB8A833FBE866EF83D040BCDBE62EC2EBEC38F0E3EA71DE0BD5FB02EBD41C8D13D6886A7BE6239C53E1A8908BE3C8518BE53EBBBBDD183DABC8310F7BCB8CAB1BE66EE043D482E863CA27958BE438152BE457962BED49190BDA6BC54BE028A6DBE184104BEC551A7BD5D85063E81534B3ED0D911BE25A362BE8E2379BE2245833E5F1F8C3EAF63F63D1395C2BDFABEB23E5A0A93BE80A8883C3D879D3E653758BD246CA63E57C64B3E7866AFBEB5202D3E00E287BDD22CB8BEE0B3503EC9417F3D118B373E75F773BE6B9200BEE863CCBEEB19943D2E0A8D3C71C13ABE59EE1D3E38AD273E0DE6363E99B590BDED0C7ABE4997203EFD1F043E9939143E7615C53D1BCFB23D4A34B23D58DBBDBD2F3D973E235846BE81716EBEC1FFAA3E2DBC82BE057EA3BCE090453D1C63833E7DDC87BE5ACA2FBEDFD373BE421401BCE3516D3D985EF4BDEB3D9E3EF2FBB3BC69DB81BD9C08523E6079233D9817A53DF5CA5D3E925A2FBEAD2A5B3E88672C3E3504B33E32BE5ABE0A82AA3D496F2A3DC2EE003EE8F7E23D0F4FAE3C4734F3BED79D023E4AF6CABD7AD93FBDF1705EBDE47B193C51F2053EFCB18BBDFB0FBEBE32D41BBDC4AF7D3EB93188BC2B43B33CE936A1BECE656A3EB4D89E3E5CFF89BE9235113D1A23ED3D6EE9083E0DE7F3BE89B1F23B0D28693EF52E343DFE8CC4BD774D9DBE05750C3E2FC116BDB9E3103E02A5673EF96AEEBD207A893C2AD2C7BD475406BEB57F8BBEE88AD6BD7EB3713D7B77FC3C698AA7BE6EA30CBCDDEBF3BD9FE9FABD5F676FBDE6BF9D3E7B518ABE3A856A3D9B55C73D7E6BCF3C76A43C3C7BE063BDCE7B0CBD4973E93D9A11B7BEAA47C8BD5A2381BE8746803D3D276CBC942DC5BDC45F433D9F77733EA2BF173F7874473E32C62C3EEC3A8D3DF248983DCD98BFBD8BB97A3E3283013FC168B4BDE1EB0ABEA9BDDCB93311E13ED12B42BDC9689D3E56603ABE27DB0FBEFB44453ECADF2CBCB8B4873C726319BE350FF73E8A374F3D4F80F2BDF146353CDA3339BE18468C3E3FD1773ECBA2BFBC0C9F1E3EAB9D3CBEF1CAE03E1EB370BE614492BE6195723E014C8CBC94E9413E319B56BE1C90003DA1C895BD15DD4B3E8FD941BC74EC163E7580953EDB568B3DF43FD93E02EAB4BE30315BBDFFA4CABEBA8B303E405059BD28B7543C8DAD523D23492E3CF3FBBEBE42F7163E4FB473BE25A1BEBEAC6BE83D743F563E1F5C803D8E5011BE570628BE0794B53D14253F3D825DAE3D6C70933E5AF2F4BD876F99BEC6EC00BE3FC949BE756A36BDE563063E4846CE3E2994533EF044BA3DE9780ABE2E36383E2604AE3E3918DCBD9BC6DB3D4ABCD0BDA3D525BEA00A523D5459153CC6751BBE687A14BE9D33743D9B9E123E9708B03DF271D53ED7C5523E9D7E29BE0560893E82A295BEF2C2D4BD8055AC3C83120E3EF3B4373E2415883D293FC7BEC30BB03E500B153E473ECDBDEEA403BE9B2BB4BDE575783D1CD7B9BDA666033EF2AB8B3E7B2F0D3D65F4A23E91434E3EAAF6AD3D2E0127BD1ECC0E3E9A36B3BC259018BD21C8403D9FC16EBD81326EBE6503FD3DFC06AC3B78C92DBD22EB93BE6983573E9AA46BBCBDEBF6BE4978F93D5E9913BE40CEB83D86D20E3E92EDCEBE340CE63E3E84AFBE9866C6BB71F3AB3D1BED7F3E17313E3ECA3536BDA2FE4DBCBDD9C3BC263F083E979707BED8FC3C3E89B49FBEB232553C440B87BE2A12A9BE95EC0ABEB9CA19BD9F2BDA3D140397BE2F90413E20922FBECFE2823E139E0F3E1A1E663EE3CF273C31BEA73EBC65ACBDEBBB14BE7441CA3E494D8ABE9B8E493E3D8C80BE489100BE1CEB06BE4ED1EA3D3D5BBABC48EEA7BC8351E6BEC64C70BEDA0607BEE47D8BBE26C8CEBDB67BF9BD651F3A3E4DE2603DB7E580BE1886B43D198FA7BE32BEA53DBE2FCA3DA4249FBDE1BEE5BD86FACF3DE3FA9CBEF4DAA03DE062A0BEB2942EBD321CEBBCB340643E31A632BE531340BDE30CBDBD740E653D8DA488BE60929BBE9A32A1BDD46DD0BE714AA53E6D46CF3D06AAD63D5BDC9B39B7B803BFCD6BB3BE88696DBEB85C1D3CCD32113EA7B1203E4AAA3FBEDE6800BC6F5C02BDC3DDFBBE6DE9E33D05CC80BE5DDD493C136974BDA90BBD3D908A49BEAC9614BFB189F83D9D0F49BDF0C21C3E6244763EB4D48CBA04D4153EFC2B203E9EFD923E72D7AF3D08F0E83DAF7B233CD448213DCCD81ABE9D7848BEA8329DBEFA0D14BDDCC287BB7AD1ADBEA446EA3D63F12ABC4F7ABF3E7F30933ED4728B3EEB5B81BEE391003C1BA5643EE70FC2BED1B286BDF8101F3E7631933E104D2D3DDCE8333EA301103E7CBE7C3C256477BEE318A53E1ACAD2BD1D503DBD7829D2BE64CF10BC28B037BE7F3F5F3C33DE7E3E65B5B33D8302AA3E4108B53E0AF22F3D5903103E4BF85F3CFFD7B4BB2C4C133D7B8601BE8963423D0900813D09F92A3EFA77883DA0CC033FF6157CBEF4BCE7BD03FB7F3E9E0513BE6502CEBD4285ABBEC17786BD03CE21BC4A3433BD3F69CA3DE652023E3677513D527792BE4FBD6C3D3702B0BE7B7F9E3D6C15B33E4C58CBBD4A8BDB3E41A3703EA46C9ABDCB59533EBA541ABE1893B03C494697BE8A1ECABD6192E3BD7AB74F3E79FDAE3EE90C6B3D5F52A8BD5B7244BEC325833EE98D04BEDF8DB9BD9A99A23CDEC218BD906B503ED27A023E2AEB2EBE1CEC2E3EA548FABDC43C7D3E2FBBB73E689F05BFA8901B3E4F9AA6BDF928C13DF414033E110405BE4E8AAE3C62ADE9BE1B07863EED1D8CBEB3CFEA3DB6FF9DBE5230903D75A6FBBD7690B63E48070EBEDCA8553E0DEB133ED14E233D294CBD3D9C1F113D1AE456BE2566C8BD1856633DCE79CBBD3AB6A2BD4E9884BE1FB9523EFF397B3E8257DE3D016F4A3EB80BE23D720E4B3D6C8ABEBE906B813EC20BBDBCE6A091BE14352E3EF65AB5BE2B430EBD90B83E3E159034BDB822643E7CBC84BE32A1C13E4B67123E667C7C3CD47FE83D676957BE3E57773CB33721BEC36438BEEC49A63CFC890DBE096DFD3DDB91BF3ED2CDD9BDC6D119BEBC8FF0BBDEA8543D8B148E3D2773C13E9241C03E67A8783D573438BE2992A13D0788C53E84786F3EC4AC173C2343C13E72E2E6BE603A3BBEFF0E6F3E2CE088BE0518843EAEDB873C76D3243D3E6B38BEE47B93BE3466A1BC02124FBCC2C2C73C2B57883EB4D026BEE95F55BE9190FDBCE515333C9180A9BD34211D3EFD5FE53D5EA606BD622DAFBEF45743BECE718C3E38D827BEE5E2BA3EA78F48BEF68B56BED31EB6BEC025A93D216B18BEAF727B3E4FA63BBEC837FBBD9B65253E865DD83CCAC7553E76BC463EB050FFBD9427CEBDADA126BECD9B813EA53B6DBD800EC53D42AAEDBDBCE2A0BEA71068BDC497B03EC811AF3D",
      torch_tensor_24_torch.float32_8: "0x0400000050D4823EA84B16BE7C34DBBD695B623E303A83BD38CB803DD8E7A8BDDA6E833E7995783E47EB5E3DB7C7983E105A153D574F5DBE21CA0BBEA0598D3D805B993CC6AF6D3E1551183E0D22BD3D2B4F1A3EEEDF3CBE9DC434BECD749BBAFF373CBE",
      torch_tensor_24_torch.float32_7: "0x04000000D5C1933F34E98A3FBE6C363F8E532A3F116D133FE91B393F48D0AE3F4559BE3FC41A663F7F37283F6E398E3F2066073FB3538A3F5C4FB23FE381363F4D1C123F9D861E3FBEDF503F6A9EA43FECE8143F064E893F5257B33F633D0D3F03D31C3F",
      torch_tensor_24_torch.float32_6: "0x04000000A7A553BC44F166BDAD078DBED184843E9B212F3E58DB5C3E190A8B3E91EF933ED9448C3E7858023E4410B93D3A0D8FBE7529B13D4DAE343C5ABA20BDD4111A3D18E9B2BD220D903ED74304BD0CA68FBE9D578B3DA6328C3EBC023BBEF42D11BD",
      torch_tensor_24_24_torch.float32_3: "0x0400000055A3A53C6137593EC241EB3DC958333DAB9EC2BD935D8B3EF6BD2CBE6EEEF43D3034AC3E8040553EF17218BE9B3ACB3DFC600BBE4FF210BEEC5D00BD43F693BE03F6A73DAD741BBD43EE013E060F27BE001867BD1F8E013E6C7234BC665D1A3E9BB035BE615889BD0A48C33D3C00C03DCE1303BEFF0D4EBDD894A63EF1FB00BF4336823E757548BE736F3A3C9623A8BE7216853E037E383CF1ABF23D1AC954BD06D1813EF42F60BDFB506FBDE3141ABD14A9643E58E5C13DBFD2D2BEC19565BEE51C02BE98FF673E5D8F02BE581D293E1E9093BE0B09553EDD320FBE1912F4BE5152B63EEA6858BE457EB73E0459F2BD68F7273E945251BE3E3E6E3E897100BE9475E83E10DB973DD2C23F3EAD426A3CDAFF1ABE0F74263E3D2F0D3EDDE83BBEA25523BE18F059BE08FC01BE40382C3E518CBF3EC29F9C3E8C5E183E85B2873D03114DBE40BC2ABC2292393E99D06FBE8F531E3EBE56BD3D7E4574BD0B11CD3DB294F5BDC4841DBE5942453D8EBBCE3D28D60C3E0B3321BDAFF7E33EF1C11DBEB719CBBDA8EF2B3EC87C7CBE45F3183C62BFAC3D4C8834BEF41CF63E5990F83CC9996CBEC29EBEBBF27C4C3EAEE2BF3D6F3A213E00DC053E362CA6BE07B68A3DF00E053F98BC43BD470A9B3EAAA1703E63D61A3EE33A79BDDC26E73C693FFABD5F3C533ED5B6AB3DC25EAABE91EBB13DF1A4F3BD36F787BD487F1CBE06CE3A3DBBE2823C4D9D363D6B42B93E4CD482BE5F852ABDC68546BF0344793E27058D3CAA1E22BE9E56A63EE04D43BE5A5D11BE20BCAABE940BD0BE3A80FEBDECFC1DBE3BD8953EFE9849BD9F101C3E49D2AF3EF8B4CBBE71BF7EBD2702103DEF391E3D2EFD85BE080C1B3E6DB2663E21ED43BE70228A3CCFAC323E3DCAD5BE2EFD45BDA1CD85BE8750DD3D740CB3BD33720DBE42DE15BD2E9CB03C44BCE7BDC104F63C89A4043CBEEF05BDD72F0EBEAC223EBDB7419CBE49843C3D82C5C33D9264CABC92B09CBD75968C3CD57EBA3AE3A57EBDBB48413E3D95833EF138E83D71E4CA3D5F650EBD7CB0D23C41F23C3E5D2EC4BC9AECA0BD2A20933EA5AF56BEC7738A3E042E60BD4F643DBE5AFB99BEC1AE86BEBD1AB43E062D2E3E39EA583E8E8D1BBE34AD58BD1F454F3E2B0589BE915F52BDB755E53D5A6D40BE7304383D699975BE8EF6C33DD261523DBB1FA13C1BA386BE8200BBBEB2ACF7BD36F7C3BD0ADF463E9376BB3C94C74D3EE7A7A8BE011E26BEFC11553EDA36053E9A1290BE0ADC86BEB1385ABE51BAB5BEFC5B413E0F70BDBD655E00BC8934263E593456BED91AEE3DEF2CB5BE7D7E023D71E763BEB15207BD5AFFB7BEC9AF0F3DCCFB94BECECDC73BBC31703D5BCF883C4A46473C09F230BD515592BE020BC2BD56E799BD772F97BE48D4643CEBD0A7BBDB9EE33D60CF273EFEA0FDBCD60B7C3E881E33BE644BC33D3250FF3C502B16BEE647333E6275433EE457903E2CF4423E2733F9BDE076C53D8B94AB3E50D2203E65E1263B4C393B3E0DF20A3E5538963E08AB54BE5BC3B73ECC4F443C8D690B3D04E546BC4D7995BE7A3A8CBD814619BECEEBA2BE260042BE8D41FF3C88EB28BD32B7B0BDB4058C3B850B293EE21248BE140BC9BC9AD7CDBE667DA83D02862FBE1EC13CBECE3903BD7BEE72BD3F93943EE60A383C13BB843EAEF4ABBC37DD4B3C175AF43DEDAD3A3C4952C73D183218BD6E70713D87C77C3E7C2D2CBEAD9D56BE8737BE3DC860A0BD2625AA3D5558E5BE8180FABDADBCE8BD0AA0AF3C0C1D8E3D49DBD43DABA839BED5872CBE5EC1F93C46EAE33D542D6BBE55454DBECCA4C4BD992295BEF95067BE15C3A8BE6FDB053E5E9E3C3E42AFC3BD6F5913BE1BD0493E8852983C746783BE090D263DF681953D9F0F603E3D920E3E4F3F07BE17513EBD0D44CEBD3C8843BBF85D1BBD7DD4AB3EE785533D179B173DE856E13C7721643C8BAD6BBB7C742CBE2C0BFF3D319223BC88C4A1BE4FD03E3B6FEE883E0668C23D02CD683E25B3593C2D0455BE01FA4FBE5C2C463DF0E8D63D95293BBD5A7EA3BEBEE9133DEB7B96BE045FB5BDA3088D3EC8C1D7BDD3C375BEADE28CBEACB8CF3C14220A3D01A9DFBD65ADDA3E2D0EB73D01FDDEBDBC806A3E96095C3E7BABF93DC499D8BD120179BE57C5333E8873FABDDC50C03EEF02A53D0846733EE0AD103ED546EABE95627F3CEEEA113E718C9C3E31611C3E46B09EBDE11FB83D91A2D03ED863423EE11E143E7ED27FBE1354693DB91B9EBE4763B23DFB8843BE7788E4BB4AFA563E8ABE9E3D93B4FBBC9F519EBEB4CEB1BD2F4636BE4A28BE3E8062383D2D779D3D3B69C0BD3637D4BAD0BDA63D8891F1BE1C9D6C3C81F524BEDB5DAF3DBEBD15BE08F01FBDA7AE31BDBD89823E7005C2BDABE1663C2DB7CD3D8DF7053D1128C9BD32EFB1BE1CDEA1BE15965E3E4A76A5BD197216BD634D3EBED3703ABE5EBBA7BEC80AB23D297284BE2E7BAF3C3D1FCABD60C60ABEFE4E8ABD25A002BFCABA0F3E74B3A63DED4FE5BDE3C5EBBEAE761F3E40D38BBE5007453C61181BBE1D1702BE6C9A9DBDF85FBC3E4E6E00BDFF2A003E9E33863EDF73793EF991D7BBBFB6153CF41B06BE1AEBDA3DBB92813E5E7898BE1C0BC73D8E0E2C3EBAB19B3E323AA93AB3A7A2BE63808EBEE5A122BE762E883EA733ACBE478F5B3EFB8E38BE0B2BA43ED7F710BB052EFD3D643F223C25882CBBBAC593BBD350FA3A65ABBF3D6D0750BECBAEE4BC3C0B0F3EB7AFC2BEEDD5B83D9EC39CBE4E75E03E280271BD1380873DB464CB3C81D8F7BC65C75A3E4CA3E1BD57FB46BEEC02BFBECF3A9ABDF9EF2FBEA57025BEDD96B13D704C903DA7655EBE7F45F73E365C3EBE0B5A2BBEA9C5173E78817C3D9348E8BD6F0FDC3C617FB73CD08ACA3E4541FB3DBE78AEBE752A9ABE3EDE0ABE8D085FBD6CD9503E563DCBBDFD43313D8F719D3D3BE7663E06E127BE5E70083D88A4A03E2B329D3E4BFCC73DFBF8A63E7E9F153D64BC943E931434BE947505BD948CDDBDAEA78B3DF5A52ABE37F26E3EA7AAEC3D80F5CBBC6A3B76BE6719B5BD835C07BE4E27FE3DA6C1393C5F46D63DAD5802BED544B1BDEB8BF5BC54027DBC27316CBE973985BD00A13E3EF748073ED6C598BDDB7B9FBE023EC23DCB7DF63E371B653ED799783E0490233E25D9FF3D525A12BEFC5DA8BBDB1197BE3BDF163EA1BA92BE8962EF3D97E1333E0A359CBE00CDEABD056CC53EE9E47EBEBA36A43D69D7EFBEAC41CE3DDB7E33BE3ECCE03E",
      torch_tensor_24_torch.float32_5: "0x0400000094A5883C28A14E3EDADD40BE4760173DD49DE93C34CD64BB3419523E8429283E885E8B3D4A2BB23DA7C650BEBAE9663E9AD99E3AFCC910BEE4D59E3DECB2F2BD1441F73CD46CC33C4ACE2B3D3AF3433E29EE443EB7A5733E9E9C63BE2A1130BD",
      torch_tensor_24_24_torch.float32_2: "0x04000000BD6B47BE6141BCBD835C59BD7FC8FFBC0ECAC0BD589C48BE322BB8BE7E8ABA3EF879BBBE4A94B23D2CB974BE257F05BD386118BE6F20C4BDA830993D92E294BD629EB33E120356BE703203BA14BEB9BC6B5523BE92C77DBDFA031C3D3279843E7CF13DBE38DBBCBD6C37D53CCA1E913EC23561BE9E89A7BE3394073D8AC5BDBD17FBFB3D6CE78A3DA74997BEF32FA2BD00EA85BE7840493E9E3C333E97CDF23D69E4B1BD7CA48ABEFDB4723E7D989ABDEE4A99BE49470F3EB25B86BD001E543DB31E10BE93659CBE93B63A3EEB3D143EFC8C9DBDFB7DB83E60344C3E9333643DDBC58D3EA3B8DDBD98271CBE8929453D048F00BD4763093E51F0EC3D109A203E1988A13E075D533E5B421A3D94826EBEE1D0713D54C26CBEBB61E0BDB8645C3E560187BEB0108F3C848E84BE9251573E7DCA83BEBB2B573E2584D7BD9E9C463EB250453EDD50CFBD6A09403DF836833E38DEEEBE9C6CD63DEA7FBDBE55BD943DECF6C33C8350003EB140B7BDC951083EC752813E5E90A7BC3C27093FDE0380BE637B863D8780553E700813BD00DC2E3ED8E088BD4806D33D2FBBD83B5B8406BE63C4483E70E478BD51D90CBE78CAC1BE058AC5BC7E7590BD5A2E893D6F486A3E9F77EB3EF20C7A3D488B04BE5518473E4FAFA1BED458833EE4F84C3E58B0263EED7F073DB2C59FBE521FEFBC8D1D083EB3CE693DAD6BAC3DBB7C28BFE30848BDCDAF4FBE97FC1B3F9996E0BD7D71AA3DFD1F81BEDEE6C9BD84AD93BE45ABD73E552E503E7CCF2B3EDFEFACBD3A6B45BEFA3AC9BDBA9B573E9703ACBE6CBBB03DA421E43E402175BE682DD03ED58CE2BE659AEDBDA28CDC3CD1941BBE18DF693E3A6FB0BD3507E53D9DE4E1BE64F8163E8264ADBEBF06353E94F173BC78E8D8BD4AD0ADBDA71DBD3D549D373D1042293D6E7B7BBDE44467BE60F54E3E7B5AB73D2687F23C086801BE450E52BEF6010CBD1B7F3F3D6E83BBBDE72DAE3DDF69BEBE62DE8A3EC41AC43DC6FA453E4208AF3EEB09B1BC13129F3E70FB8EBDBEA38A3EBF6130BE703F853EECE884BD49CCBFBE9DA6AC3D2F021CBECB50F33E356A123E47867F3E615A95BE6C4694BD79E0853E49C8C73DF6B948BD01E0853EE7E1C23D0D2CF3BEBD9C7EBD52C8B1BE183AE63D48627D3ECCD8983E5ECD2B3EB0ECA0BDAD762E3E5036D53D7E14AABD1CA6E03DBD2ABFBE1D88213E300049BE634035BE2028543E8CD50B3D4DCBD4BD22E72CBE5B0B8A3E472D833DE67FECBEB0CE9B3E9F4A11BEC57C813EE931833E6CF283BD70B241BE2CDE3BBE1FA9F23DDE488BBE8347953D92420EBDCB5CA73E1A794CBC8CE2543E288D11BE83F25B3C877FBCBE0F10043EA94A9A3EE776AEBDE870073EE82606BD6DC8C03C0BAEA33E646AA4BEB36998BD2D97403EEC5F133EC6B44BBE997CC1BD7DF800BE0D65C6BD66E5BF3EAF1218BEC34482BE09E16F3DBF8B183E7EEC0B3FFBD7D5BBA6091A3EF0F0343D2352DC3D0E34573BFF97BD3C8A400EBE91C1763DAB82673E1648C33D215F2C3E93FB703EE5AC81BD39A0CABC61E9E2BDCBEC353E19F2973E7E66A33ECB3A8F3E62FA363E1129EE3D45F62FBE31050C3D68AA19BEE6D6CA3E1C20293D5C5C763E08FF7EBD85BC303E7B24D7BD385B19BEB2CF603E87A38C3EB62C09BC1DC74CBE3D08113E43CAB73ED92E173EF6723A3D0A89A33DF71F64BEAC5457BC5539B9BC28864ABEB6C2833E847E10BE9E8D503DC07D68BEAFEC6BBDFBB7A83CA0B4A1BC947D0A3EC280A23D5C7700BF8E6C8A3E50D6C3BD0E686ABECD8BF33DBA86803C0D72C6BCEAED783D5FE9B43C3A620D3EC45D953E86B6BCBDD5BE7FBD49BEAE3D0B89B33DDF854ABEE632E33E736891BEF1EB853EF9FCE7BDAB7AE4BCBFAE0DBE70C1C2BE2B66CFBB753022BE2F9F91BEB7C2F23E8DD48DBE3A83FF3BDCDD2EBEC7CF4F3DB2CFCDBD35B1ED3E8D4E913C2F35B23EEC0B243EFE8DA13D6F5A6BBE6654C7BC7B5E22BD1753673C2A8005BE253427BED6173ABD8B76A43E4F94FDBB0511BA3D67A3743E69D5853E2A6E54BEE3F9123F60887D3D3DC271BE87262DBC00623B3D79009E3D3461DCBCA37C17BEC05ECB3DC167893C315B93BDF0E791BE279094BE60B835BE8339953EC7BF9E3DEDB6883E180B9A3DC7D8E23A5EBB4A3ED02798BE8B24D7BE91FCAABEDE931B3C062C6FBE77315ABC77D5843E188505BDFEB9553E4BC8023EDAC691BE86533FBE5D778D3D2FF9363E7DC9B1BDB404DD3C7693E23D4141573DC33F93BD3A629FBE332EE53C84063EBE4FB6F03D416705BFB72B35BE555D06BE8EA8A6BE752531BE0E90B3BE2E1E433E8B43E13B1D2D0A3D0A63BCBDAED9B13E7C0394BD01F6E1BC107C94BEE0F196BE40BA4ABF8300E3BE08B35FBD3E5387BE87352EBCCD342F3E541645BC410A0FBE327241BD9D1C723D8389ACBD7E00833DD95C8B3DA9AB93BE4A2E05BEC6C009BE165EC03E3B979EBD2B45DF3D4DFD9CBE0CD59B3EB2183ABE7F96F63DD2AF813EAA81803D71D110BE806E703E2DA7423D57C0A93D468996BDC99C48BC2FBB123D37D11CBEE5F5CABE792B9A3D387E813D1D4A48BEF5EC793E563C8C3E228AAC3D36D327BE4A46F9BD17D96CBED66A033E8EEB483D0AE0A83DBBFF5F3E286AEB3BB7EB8D3D2A688C3EAA8F9ABD2F748A3E6E51953E7DDDDABD5D72EE3D323E9A3C314983BDB8864F3E7AA00B3EB6AA1F3DAA27CFBD055F91BE62921A3E92654B3E15E5FEBDEBF397BDC65E123D85A1B6BED3550A3CE3D1943CBB60CE3E72D92F3E0F9EAD3D0DD8CFBD9182983D2F994ABE62E246BEB3B1C43C3B11063E8C4E22BE32AFF2BDE181543E58B3BB3ECAA5B83E80CCE93DC0B5973CBBB0BF3E257C8C3DD2A269BE1DF49FBBCCC3B03E3B5E3BB96226943DB2EC883E92573B3E3B20A13D2D0587BED5F7263D69D721BE1502C6BECC9B623EE69DA63DCFDFD2BB3257BE3D1AC8A93EA45EA83EB5B258BEE815513E4C0649BC1CA13BBE270E613EF18E18BD971A0DBFEC55D43D99A96A3E5F01A93E6DDD5C3E78A3463E726F97BD0CF91E3EBB705CBEAB68A2BECC693ABEB27AE23D73FF183E5E375C3E2AE73E3E340B2CBEBBB78BBEBFF286BDD48A223EDA7A9F3EA9893EBD1EB8E9BDC5DE34BE60D7A4BE8A26B63E6A7BDABDBE89B23DBB9AADBD4E6028BD3A54C23D81AE493AA730E9BD81EEC73E431A203DA16C7A3CB32A643E3DA008BEF2A5F0BC4F8F0ABC8277953E535BBDBD17423DBE",
      torch_tensor_24_24_torch.float32_1: "0x0400000014C73FBECEC2BABD74CA873E971004BE959D813E771279BC39DF073DFDB5693E3600543D06BB163E7EAC883D6F60603EDB87883D2B035ABD411DDB3E45548C3D0B3DD9BDE8AFB7BD03ACECBD896A823D65DD053E2F51D43EC59DB33E86BE8A3E05A6E33DF8839A3ED4C7B1BDAD889EBDD1D0E93D7A97B1BE8AF4293D5BB6AC3DAA271E3D198F97BEABF277BEAD2153BEFD2250BD44D8CB3D8CE811BC6C3D0CBED146AF3C7FBF55BD6BE8513D9F9D4A3E07D3C5BDC99CBC3D6092A4BE6AB4C13EA9C5843E00AC3F3ECE09A1BE835BF63D8DB4BC3C1B61723EDD50CBBD08E6053D5F8994BE18CD85BD31A879BEF448D23CB0C26E3DE6B315BFC81C1DBEA45675BEBEE4183E88EB613D0A9E073E791E58BEB93DCBBEB4ACAF3DBCE988BD35CBE83E624CC1BD4195AABBF0D52ABE51D371BEF519413B7FC2B63D72E9103E7017EB3C454C88BEF14C743E8E079EBEAE543DBE2C619F3DB2C540BE85A80DBE6F6D3F3E134B8C3E3184913E5B84E4BD763ECC3D2BE9C9BC5D54E1BE92FA7ABEAF5D53BE0FA515BE074A4BBE454B55BE838B283DE887103C6390B73DADAEBCBED4549D3E10EC0C3D41D2AA3E9DA8F9BDBA3B2BBDC088BFBE9F4AA9BDF9100A3D36D6973E468A1B3EA03D3D3E343BD6BDDE66E3BE7AF740BE80C38BBE31A9FBBDF2D0013E501394BEFF4C31BE5906873E03C893BE3AC291BD7F37DBBEA35B813D25A9273C4FBB373E3FFABD3CF586BDBCDDD898BDB1C37F3EA48D603E2AE5EF3D9B0BD33EF9A2793EFA31D7BCEB39EEBDA7907B3D1B1345BE880775BE49D29BBD19248D3E100D35BE13DEE03D55B473BD1A7C2A3E7FCE0BBE3EF1E03D6BE7AB3EAD7D81BE2E2B96BBF2FE073D04DCDD3EAEAB67BEB6E390BDFDB340BE680454BE7215F03E47ED8F3E929E45BE4E42C4BDC78D8E3B4E322FBC4726893E22165B3EDD4DAA3EFD87673EF6B0DA3DC15D093E1429F2BD5CEB8CBE8328A5BD3FAEA2BEB4E106BF0EE9BA3DFC57403D51B2CD3C5E0CC43D5F380BBE31D9483E3F0CE23DFB299E3EB9AB47BD1E59EBBD9838B8BDAF7AFCBD5D8C9DBD7DCFB03E4004E6BDFFEDB4BECA7D93BD1518B9BD645E183E0B7CD53D4458733C97A267BE8DAE34BD90F099BEA0C0C4BEE36D973DDF4024BE996DBB3ECF0370BE55D4F53CE651113E93B222BE12DB7DBD4CC6ACBE57634A3E8D6E913C86E4833E39739DBE8039D23E70E56ABE40BD253D846C95BE188A55BD4ECA1ABEC43B40BB836F3EBE5CFC503D5E1D9EBE020550BCA3E936BE8A2E88BE79D5B03ED7DF1A3E18A0D83D1D4003BF1FBA47BE278F49BECE8A52BEFE102C3E50D6B33D20DC4EBDAC2A90BCFF65093D26DB563EB15CA6BE81FDE6BC219090BEF6E9EEBEE93B45BE31A8363DB0A2A83EC6345DBE05C9AB3C282F34BD13848F3D5496D83BEAC7173D7EE567BE2AF2A4BDE21B7FBD041B6DBEAC94DB3D9350A5BE762C233B0D237E3D7E6DB4BECA52693EEB5ACB3DC610073E85C21D3D8DB415BE6895B6BE5185BA3D437FAD3DE0B638BE0D68B7BDCC6ABEBE6F4090BD0AEC56BEED710BBEB443F93E6AA713BE4890B33CAF1A76BDCF2A86BD408A00BE43D8DE3DE422A4BD5841B73D69AE4E3EF29006BE442855BEE518D2BB7C11383E2374D8BD65FF223CD0EDEF3E210299BE069837BE9ACDB5BD4ACA1C3FF032CC3E37EDA7BE63E2203E2F1537BE537782BE77481BBCE2030ABE7311EABD5F22473EB168B5BDCBF8F33CF014DFBD66836FBE97305ABCB424F6BE81A2ACBED126AD3D33C93E3DB25B193C156004BFD66BF6BE7A7134BECC4B7A3DBA6C20BAD4CD243C2C228DBD60E8343E63AE5BBEB4AC43BE852B863C6D6C483DA83B883EAF320B3E43BB553D9CE817BD7DF6633EFBB9AC3DB981513E3E6B0D3EF643373CB726C63DB92225BE82C64DBEFE09C73D4E480E3CC73214BD286A963DEBDBDEBC2A40AF3DB865D3BDD150C9BB3CEA8B3D9052683EF21EEB3E590F8C3DBD0004BD6A1A573DE3AA923CD547673E42E7143C3404193EB2AF203EC0192E3E5B8C80BE1E9AA1BD9B9B073F0AE1DCBD4683D13DB933B03DA6FEE7BE8D86233E2159D7BD4BA6CDBDEDCA013EC5D3873DEFA938BE21A811BE865775BDCB742F3E389C723D0D20B83CC6748E3EE93C63BECB16DFBE66BEAD3D533E773E53CC98BE64B085BD5ECD92BED94F0FBE5CC83B3EC1E79FBE824D22BE95A41EBE4286BB3C068A033D1A1A143E842CBEBEF84AAE3B192C493D23FD77BE2DE75BBEA0A5293E449A37BE0F32B83EA956A9BDB147E7BE63F1283EFC11B4BE2DE338BE64E6603EB56B4E3C718B6E3DC2678ABEC49607BFDBA6903DC7371C3DB05CF6BDBA5B1EBE55C2193FE002513E96D1C33D8A0D2FBEE1DE98BD2A91A93E0C38113FDD1CBF3E5471833E11984C3DAFBE3F3EF395DD3D1577A13D4AF7813DE2F3763E1BA9923ED86A373E61AA5EBEF9F11CBE7B81283D847C8CBE219A083EC923173E1084D4BBFEBC8A3D79E2DE3DC11D0DBF0E9CD83CACC77D3EE914DB3D87E524BF602EAC3D3B8321BE526A8D3D7BDD15BE2B87FF3EB91D87BEF83195BD7CE75FBE5E00223E50C2213B58F80ABD8EEB833E26FA083E35CBE6BD10CE9CBE435FBDBEA62C29BE9015D83E2C0675BE4258B0BE2496A5BD729984BECD6FE73D464CAE3E1F91E8BC470732BEDEFECFBC6006EABD2D9978BC655D4ABC2174B03E5E8714BE0CC42EBDB2596DBCA64CD0BDC5C1A8BEEF8FD6BE0DA5473EF7064BBD3485963C37DC26BE576CEBBD9C6D203B1EFB07BE9FB6D8BD42FB42BE02E9F4BE32D966BEB31C76BD4151523DE2D7243D81155A3E958F153D9C4D993D839C4A3E3CDB8B3EA6B5873C2BDE3BBECD52E13DDBE2483D6155733D4DFBF93DFDEA9FBC7DC79FBE15B82BBB3C63163E49E5BD3CB21ED93D4B53F23D6A972A3DD492873DC7876E3D5DC4F33DCDDA70BCBCA00D3DEE5B2DBEFC59D5BEA6C0AE3E1CB88B3DEA453B3E61AA5BBEBB2F09BD6BAA6DBD74ABAA3EAF4139BDE68444BE661141BE21069B3C435E88BE6A897D3A1199C53E7E5AC9BEFD2AC2BCDB55C53D9B8EAEBEB541493EF6C13A3EED2F5ABCA19C4D3D440A0C3E67C8A8BDC456C53D22A15EBE9717013E879351BE48D10B3E000A073ED87009BD7D815ABE95F554BD192E1F3D20550CBE21AC25BC30A019BEE064AC3AA85B82BE43B2A23E08054BBE8C0258BD7B93893DDF564F3ECF9C453E855F63BD007E2CBE44551CBEC1C7AF3CC5203BBDE630C33D16BCAD3E",
      torch_tensor_24_torch.float32_4: "0x0400000058BC89BE65DA863E57EC1D3E50EA5B3E12CD883E317625BE552C03BE000016B84ACEF63DA1D7FC3CB40BE1BC9A7B993EF9DE15BE524F0C3E01E6FD3D58A014BE70D12E3ED6A7533E7AD872BD96D04FBE06CB3C3EC35C683EF7CCE63D50C9173D",
      torch_tensor_24_24_torch.float32: "0x04000000B60AE8BDBB7D313EF495F93B8B65D23DDF0C4BBE38A2B6BEA1F1E53ED3D4863EC388263E199A70BDE7E8E1BCDAAFBEBE9C00043E8F0D8FBEF9019E3E54571EBE9F1650BEA33B993DEDE6F33DEB7A373E45AC743E01FB543ECC1407BC161D42BE119BD63EE67552BE173E4B3E9C6D173E97473BBE09CA073E84A5A4BD7705EB3D69BB44BD3DE639BD160AAEBDCE1A2CBE3AB35E3DAA0AAD3DE878D13DD94935BD045B273C003804BD23AF6C3E68651A3EF7449E3E732D843EBE87ED3DA95FEEBE41D0F1BD90B5A73D9F7819BC45FE80BE0D074D3DE60AFCBDF7BA42BE06F7ACBDCC45AE3E1FB49DBE6DD7A2BCACAA67BCAA99BFBA5A7FF73DEA051FBEBBDEAF3EA3018EBD09F4983EAED9EDBAFBC1673E10579F3EE413D83C8FAC043E5F88113E033F71BE15606E3CF1B0833C1665A83EDF76EFBD35E72EBEFE2A7C3B60E99E3DC2DB423D62218BBEECE8513E65A978BE49CA813D1B55383DDB6F5F3D6D22EE3EF4F8183E3B30AB3EE782B6BEB140813EF68F913E738EB53D0B21513E3C5DE93DE56E603E700AFCBCCEF26B3DEE91A73D431F453E2473BCBD6297FEBEF9FA333E40C7E93CB9606FBE964ABEBE1CEF05BE199CD2BA21AC903DAD34D0BED79E2ABE798B0CBE1E4352BEC117E2BC89A03BBE3D960DBEAC0AD73D0A1FBE3E22306E3E25F671BE7B73A2BD4C89873E709D8A3C0236C9BE5044973E6CAE1BBC5F4849BE9B09E73BCA83DB3DF77631BED7F3923DA27BA3BEA2EBBFBEE522CABD1A347BBE3B69093EF2E1163DCB6067BEBD6AA4BD341BC93CD4766C3D6AF59D3E1C8F75BDD955103EAF88A3BD136613BE4EC340BDBA8D10BD2B0886BDF84D3F3E047C47BE87C1D53D03C238BD8AC2553E235D31BECB0815BEBE7B433D3F84DD3C4A192D3E2EB08B3DD2687A3EE693153D618918BC4A2AB13E436AF6BD3CF0493E49308F3DC25A5E3DFDA0983D88C2023D465CBFBDCB85D0BD5E41C6BD9824553EA2BAE63E4C2F2B3E580F773C58E2233DD4ECD0BE6FD9E3BEA447D93C2C19C63D302FECBDE0EFE13C9AFB18BD0B90A0BE7B749B3DE1C7AABD8770623DFC4897BE4516313ED271AB3DEAEEE6BE90CDFCBD5581D03ED8048EBEFB3644BDFB6AD4BD4B939FBD331266BE80844ABD82BF783D48DDC2BE40AC4A3E8765FFBD54DB85BDC029AB3C7C323C3D460FFC3DFBA9AFBCFCD4743E701AA8BEB52BC43EBEB8583E710A4EBE2C270F3E0ABF813BF1836A3DB29DB63EB36FC53E33F2023F2FA3853EF01C7F3CE62AC33CECFE9A3DF1FE683E10DCB53E78FFA33EEB9FED3DE28C03BD64B76C3DED79E93DC16A7EBED67D6BBD8207903E99C417BEFF949A3E2FFEF23D7D048B3E78D990BD7CC9013D4A35ED3DC33CFC3D288C87BDCD6DD83EC143653EEE9C1D3E148D95BEA9B9863D1E7D88BDCE9B74BE226C11BECEB8EE3DDC4DB4BCF61F8C3E3897D1BE27379C3EC41A433E13B68FBE45F8E5BC8F18FD3DDB17073D20AE88BE28A5483EB9ABD8BE6D6E113E3C9D27BE3D47D2BD519EBDBED8B0803E938CA0BD1B405EBEA5140BBD23F91CBEDBDA30BE664E4DBDC0A02DBFD6D391BE79BE3BBDCBFB4CBE8FC11A3EB9F4183D805149BEF6371ABEFDDBC6BE585E57391E26363ECE18183DA877313E4CCC2F3E6509DC3CFFB34ABE0A1EC93E6E9A553CCAF172BE355B6F3DBD32C2BE1E54D23D5A90DEBC5E68B8BE6A164CBEDF454C3EDC6B573DFC76543D65729B3E24448E3E2B46703E738E123FD0A15E3ED932433D74ADFD3CF8026FBE480385BD30F09C3DAAED1E3ED3FFD53E3A383EBE4633053E1E811FBE50F3133E0660883E2AC36EBE1D67283ECDC1CABE32CDD43E5354543DCBD01F3E2519C23D2F38803EB58F50BC4402B5BD0A8A6DBD8567D8BE4B1C27BE9D3EC0BE239B53BE67E7333C3EE0CF3D155286BD6A338FBEF12A433E5D6D87BEE0C130BC81E366BE3754143DD9AB433C7AAD6EBD05ED293D337D413EF02B94BC96A947BD68A5FCBAA0BEDE3DF4CA873E31647BBE43E020BE9951603DB99607BE0757323D570D2B3D1EA654BEAE28B4BEAC4DCE3EDBED86BD084A2C3EE510913DA507BEBD3A709DBE712743BE83E9BFBD252633BEE7E11FBEED878B3ED4A4FC3E59D57F3D1A04583E7DD7B83D3CAD1D3C6C951FBE87ACEC3B9D379F3D253C0ABE201D723EC31B763E38811B3E1EF10ABDC28BAC3EED65513B7BE45A3E8E0C08BE7E3CA93D46F70FBF45A42FBE853569BEF589BBBC0D7F29BEC52CE8BDFB4BF13D37E8A8BDE5B003BED425153EECF6E43CD7A504BD39206FBE2BCD7C3D8E6720BEAA7F59BE860683BE9C8A43BEB55BD3BE8FF3BF3DFD0192BC778E1ABEB0C1203F55B967BD8A529E3D6D74393EA65610BDFE98E83DB97189BE533FEB3E99D91EBDBBFD913DAC2E91BD5DA55A3E8D55C9BED0CB66BEE7A60B3CC996D43C591479BE13EF23BE80AB503E015355BEAA96973ED6E5653EA90EF63E998C793DA0D87C3ECB3899BC697FB3BD96B8A7BECBF0DCBD53042C3EA29F54BE99CB15BEC86FD9BDE44AD33DB4429CBD9064ACBC7713A6BE57B3F03ED3D964BE2C4D2D3D95673C3E3B83633E15E838BD1F6156BEE99C933EFDD0D13ED69FA83C489183BEF92D043E8D1337BDCE5C9D3E1DEDA73D1DB0AA3EAFAD393EEF93043E05D7B63DA7293B3E9D72D13DC4781C3C6643A5BE1A502C3D2DE7B23ED9B7ED3E686F0E3ECA4F643E8E32B4BE84D65DBB3354053E4E442FBDB9FEBC3D0C15AB3D421704BE9B3B1A3EB950CABDE0259DBDC807B5BD525BF43C3B0E163EB40E66BE0D7D8C3E756EA83C0CC1813EC3F2103E032477BECABF3ABE4A5268BE23F822BD986D3CBDB78E383E2B8A733ECC29243E6ECD113ECCF0C1BEFAB6993EFBA726BE859AE1BE840F813ED73725BE9ED05A3E59ECDEBDF10D613ED477683E74AB7D3D6E35E83D1F75573EFA7E373E220D15BE3F304E3E27496E3DC48DCABBBD3259BE6ED7133E407C27BE80D49D3D918FD0BBBC4815BE0F3888BE4EB391BE685F03BE7ED5DCBC0C74103EA1E011BE44DD1EBE9CC829BDBBED3BBD07C366BDFE88E73D2A79393E0BAA3ABD91EACB3EE5D501BEAD29633E769FE3BC7C25EDBC29D48A3D22EF01BEC88F613C754F3A3EC03C28BDA0D8CC3C379A97BE0E4097BD609C903EE10A47BEC55C243EE1D641BE2C8D18BE54A9A8BD079D873E6B7053BE599CEABDD791AA3E846D84BE6646003E48028E3DAACE97BE7A2B113EA285D1BD5C2CB9BD0F83AA3C73EF00BEDC98CF3D",
      torch_tensor_24_torch.float32_3: "0x040000007D5E3CBED52B913E4FC174BE0107CEBCE8E601BE5BB2443E59997E3EF5404EBEA2CED13D0A4E733E842652BE73F20DBE5B297CBEA191D0BDF71A0ABE925E563E401C0B3DA00810BE402A62BE7493643D3DFF5C3D953124BEF2649A3D903153BE",
      torch_tensor_24_torch.float32_2: "0x040000007FF4723FB9BD083F9186953F585F2B3FF1A75E3F2AA1553FE73EA53FF00D0B3F68938D3F37A3A73F58419C3F94E6403F4C418D3F8829963F79B8B63FF3D7973F57AC833FC062323FF8809A3FAABD893FB436B53FCEC2B93FE2E0A83FB066883F",
      torch_tensor_21_24_torch.float32: "0x040000009E3E663E9C640CBEB8D8DC3D362D603E930B51BE8E5D913ECCFA433E22C4933D467CB93C1887943C7C957CBDC8D84C3DC502193E05FA6EBED4829CBDDDD1073E507215BA7B860DBE304049BD210550BD9789EE3B8AA68D3E88F073BE72253BBE5951983D1B9E2ABF0B491A3E437E923E3764873C6C0938BEA79AA8BC09BACB3D01338ABE8D80C63E426BC63C6EFDA83EAB616FBE6450CDBD92DB323EC78F07BECC76673D41AB22BD015FA43DD403463E665A6E3E518FABBE926C063E514B103D04B082BE527CD83D2267B43BE06B113D83E244BE44B830BE795F173CB2E981BE38ABD03D60F427BE9922A93DAB4D34BE244A593C06FD84BED26ECB3ABB24EB3D46C403BE1CE2A13E5DB418BD4C21D03ECC869ABD1011C63DA283023E4E8F97BDC2BDD7BC8D79213EF1D86FBD9076A5BD5409BF3C53CABB3E176102BE060CD2BC0316223E9C3C50BE236A30BD8ED7033D66E799BE97AA4D3EFA2F2B3ECEA5D7BD0F6E47BEE1A18C3ECDB51F3C57C51EBE3FAE543C7599173E8F9A423D361CF9BC6581BC3A178C7CBE4F809FBEA4619A3D4D5BA43E5CD1CA3D1BCACEBE2494DABD3F1A8FBEBCDB993EACB212BE8A3526BFF3EB953D8271A4BE137D82BEE2C9073E3316333EE7C72BBEE044343DB7513FBD918127BEBC53CC3D4667763E5AACAA3EEC67613AA2357E3D44408EBE056F5CBEFCF76DBEAEAF1FBEC465F33C7E978E3ECB1B0FBD85EDA5BE115E3BBEAC75B13D3B35B3BE38B25E3DB0712E3E4F4EA6BCCDCDF4BCD60DAF3EAFB99D3EFBAAC23EC6D4D0BE54033BBE69AA023F8D44823EC83AE0BD5A7629BD077349BD275F2DBE6D87533E8AEC79BEC4828F3EE1C4BB3DAF1E393E0B92023DB16854BEAEB266BE0859BE3D0896873DF2A7733E3FC1983D311485BEBE5DE5BD683248BD709E183E6374193E255811BCDEFDB93D2D0B0FBE866ACC3C2FA0A73D230BDE3E4EF655BCA52D11BEEF3DA83E88F28EBED8496CBE7F3FDBBDD7DF1ABE62C97FBC4D4CB23DEF51633D799E1FBDB0098FBD862481BDD95A6FBD9FCD503DF7CC74BE1261DEBDC1C0F3BDFA436F3EAD05DCBC52CBDD3DCEFC903E9BD2883CF63B873EB85CBA3E6B043ABE37402BBE3070C23E9F83A63C618DD9BC57E1693DDA3FB73E38A1F43DFAACBE3D38BC2FBB07677FBE905BB43E33A83ABD0ACF52BE25AD193D2655E73C073C2B3E7D04C73D77A558BDCB66C1BEE809473D5BFE0C3ECEDF89BEFB35943E2EA2393D62E9003C7F48133C13C313BF823B95BD71590F3EB7A6E1BD0BBD273DDFF299BCBA65D33DED1E9EBE29444E3EB46BA6BEB0F4AD3D2366693EFBA47A3E85A7BC3E3880B53D2EEF8ABEB73970BC5E947B3E2F0CF6BD01D3613E15AE46BED008293EADE48F3D85AA813EE34D2ABE71D5AC3E47C05BBD53B90DBD91BDA73C427E90BC8BCD193E489C0EBE3FE9483C83191FBEE30DA4BD6CFD3E3EF4502DBDE5A3363EA3264FBEF1D9983D736C10BED908BE3E55F5803E39D95E3ECCE792BDC722E0BD6DE600BEAD304C3EF1AAB5BE1FD4863EA17DBC3ED65CEA3C380CEFBED3EFEA3E29DA00BC65CD883E3C6309BECD4E9D3C40DE9EBD3432743E3C7E82BEFB54F4BDF915043E9692A6BE970EFFBD6FDB62BE155B9DBE22561A3E98CE2E39EC15503C89BED0BE6BEE2FBDF8AFDA3EC976C5BD0741803DF4E877BD02C92BBE8F39A5BD2E5B443E5F0C27BE0A085A3D46ABA0BC2A02DA3DB2FD07BDC33924BC4962623EC8AFA2BE34C1E43DFA9E33BE9007713E9FF65B3EDB59A13D47EB553E108B533E840766BE59C06B3E919A4D3C0368C43EA6B1A3BD81D7CABAAAC680BDDB9684BDFA21EABEF23314BEC19DEE3EA85F03BE39FBC0BD6C95BF3E23C587BD5B2F4BBD2B8EB3BEC09574BD0402D1BCD2BE5EBE456D843EA82B24BED66027BEF4D3DFBEC9878ABD9BE5153D1D41D03DE7A21ABE8763603ECA3A9ABDC306B0BD8B3CF33D4DAE5CBE07EEA2BEE0A205BEFC835EBCBF556BBD9ED5B03ED711ADBE9ABC413C5C45443C95696CBEDC8D39BE75A173BDE2CD60BEF975D03D9C4C3EBE0E8FC63D28C075BE742A883C8C60E1BDEC2A3EBC4E2B803D1ECDCABA7124123E19690CBF4E9F24BE45CC3C3E44839F3C095D5D3E4E32DD3E66B8B0BDD33295BEFC9E773EE24E843D2CA2613E78721EBEB937313E51155EBE684C053E70834F3EFCC8B43D38148FBE8466A8BDD5781CBE07588F3EB5D8ABBD72485FBCB2F88BBE5D34B83D8BFB843ED16C41BD0AE4873EF672FF3C7DF7B23CBFA675BCD0D20DBD00FDB33DB30A5D3E467E073DDC110E3EA19C533EE6FFD53E6BA8D63D0DF0BABDFB5F1BBC5C53C93D679855BEB31B81BE577EDEBDE03B3F3D5C7EBABEFADC84BDA840963D22D111BEF2896A3DF897AE3E4FA31EBD7F92063E5EF764BEEEA5253EA4E2AE3E299C573E7D0F173D5D1F9E3D48456DBEC5FDEC3D4BE772BD71A55DBE1BB25ABE808A9FBB0CE1723D552618BEB55446BD28EA4D3DD1A7983E14E2A5BE6E3E64BDF36BA7BDE5F034BCD71CA03E703F053EEEF717BCB34FBBBE2D8FEDBCAF37043DFB28663E6AF0183E5D2C5B3D79C20BBEA21294BCD4B9B8BE9117653E830741BEF7F564BBD05E973DE88B813E5343D83E9FDD8EBD8212AABDF8A005BEE49C5DBDE6EBD2BDC37DCA3DD8DE863DBF13D73E100CD7BE593C8DBEE6EFFD3E67076C3E501787BE0982A33E306707BF7A003EBDE01D9E3EC1B2E23D86E14D3E87723BBE5090DFBC1A18733CE3509CBEA4BA1B3DE0ACC5BDA5C689BD83CCB7BD6DA3293E8386E2BEAC3C39BEA6BA953D9AD3923E04EA68BE4EB0013E66EE083E019CDF3D43B2163EB6E6AEBEE84ADDBC",
      torch_tensor_24_torch.float32_1: "0x04000000D4CD0CBDB1140DBE7CE814BEC5D564BE210DD8BC24733EBE3B1C40BEF1528EBEED994A3E3DF65E3E20A53BBDECD42A3EE4708B3D185E3BBEAD1135BD293B053E0110E03ACD9A7CBC5D9D38BD099E583EB5EF5CBE3ACBC43CB54444BEA7B0333E",
      torch_tensor_24_24_3_torch.float32: "0x04000000D592993CD75A243C694B9C3D3BF5123DAD64903DA38542BD7BD4E53DF52117BD9F5680BD761E523CF3AF2A3D9DE1DA3C010E313D6386DCBD464E07BE315EB5BDCDC720BD8CB3BE3D3CBBFABDAF28E63D0B93ACBCD4A1193E57AF803DC5B1B9BDD6D5113EA39E7CBEB8ECFB3CEB60303EE330B73DC0812F3D65F0E2BDFAD27BBE07D5723DBF2D29BDE1FB21BDD75D09BD2D841FBE9C20873900AA3DBDB120093D294D3F3C3DC1923DA8AA4FBE8C566DBED89D1A3E94665D3EFDA6CABDE75697BE43E1F9BDBEE0D53C1F00803D074F5ABD3EF3BF3C840E9FBC33D23F3E545628BC553013BECF9E11BEDA061C3E24B409BCA2D25CBCCE2D3DBDBBC405BEDAD800BE4DF199BC3036093D3F87E53D8DB4C1BB773937BEB7FAF13D2A32E13DA5D0A73EA05F7C3D5602E3BC0FEF543D03AA483DD925F9BC87834EBEAD96433E08B85B3D20E61A3D3AB4E3BD5F1FFE3DA4BD40BE5465563E63789CBED25B4DBE3D3822BC1F310639F7A3E8BDC8C4243E83E969BE3BC0DFBD887F2BBED7BA233ED9F4BD3C061E3DBD26AD53BEFCF5D83DE857F23D8388233E889502BE090A86BC3739973DD99B95BDF04F18BE7A09B33C1D7C5F3E6DFE5EBDB00E423D3839703E1784AD3D3788773B3A5F0DBD2192843DCAEC2FBE06E497BEA958823E8979B3BD9BAB2EBC8BAA0DBE4300493D2AA0AA3D8F2D2FBE85663D3E1DA751BD86E594BD18E019BDB68D21BE833DABBDEA2810BC0D3A2B3D99A1ABBC63F23BBC6FD2753DD2B00BBE05B772BD536E1CBE01F5B13CD51EFEBDC0CF2FBE21D897BD1022843E68D57A3DB2D4F23DCFC9F5BDD9D03BBDB909D1BDDB918DBD3BFE9ABD95F5813E9352333EA1CE01BE489181BDBD77B6BD1FE88B3D57EB273E9B063D3D15C9CA3EF569283D4629F53DC04D203E4090B0BD069DABBE562DD5BD5B31763DF71A1F3E83E5E33D645840BD80781C3E11C5243ED18BE53D0FAC913DF3A711BE46E4033CFD732F3E6D2A433D1CCC1DBE02BFCBBB9A3BBA3D86F1C3BD00632D3BA28CA63D0489243DA1B361BD988ED6BD5EE276BDEBBBF53DDC63A83D972C253E92F7E13D26830C3E74E4BBBDF188CFBD1746D93D84172EBD5135233D85F4DCBC720F063EB5AAF43C99028ABD53FD0FBE203210BDB1B8203DC08B67BD39E9223E16D976BDD16C9D3CD0A9343D65501CBD5DFC933DABA78CBC6E9310BE74D25C3E91833FBE0351C9BDFCCAD93D3B2ED9BC2E316D3DD4FE323E01D8013E4827123DADD5403EE86F34BDDC9B923BA198193D1E39C23D64EFB13D2D97A5BD580D83BDA49397BD218276BDA4ABDE3DF627A73DC7BFDA3DDCB87F3CD16D3EBD79D1303D0A438EBDC7F9073E5651223E6FA543BE27A33BBD8E82933DA4D39FBC3062C1BD1BC366BC1DCC06BE52CE3E3DE84D083EA59A14BE15C077BE4C9888BE5F23D9BD87976E3E87E2A8BC3120BE3D8516FCBD429D523DFB39CC3DC31B20BEAAEF2BBC6D7AC0BCBC73D83D83AAE4BD5ADDE13D85AD563E73608FBDB091CE3DF59697BCE04E79BDC288B5BCEDDFE0BDF59BF83DECD64A3E02DDADBD1D0E05BEEE6D853C0327C43D5AD3053DD1B6EB3D7DAF2FBD3B738D3D2151C2BDB8784ABED75FB1BE3477943D99829CBD7B69A93D23EF87BD7ADE03BD36D8873C14C1873E8CBA3F3E33DBF5BD486388BEDD4711BECEC477BD2883EE3CC80418BE3B5802BC5E1A533E2839063E13FAD33D509D8D3DE949EC3DA50F093EACB6013E89D95EBCDC5EB43E384C9E3D04FB143D666F5F3CF3B2503EB4D90D3E460D7BBD6A9CB5BDDE78B83D697220BD9EA86B3A4D96C7BD9B339EBD38B1FB3D26C38F3DEC834FBD6D88523D663DE43CBF34E23D43B7FBBD952A52BDB6C3383E15C54D3D74F1EE3DAE8532BE3684CDBD0283A0BAFB279B3C5679F3BCF0A3BABCFEA9D1BD6F0D9F3D33553C3D99BACD3C53F7953D2A1AE3BDB238B5BD492B92BD31AB253DB314E33D96ECDBBC2230463EFDEB16BDC3389D3DF08E64BD59302EBDEB299F3C2AA8A63CEEA200BEF7D66D3D9725A2BC1029CCBD0E6E64BE6725EDBDB5EC923B7739A13E7C41913B9B1C333EA6F07F3D775AE0BD82C2813C7AA158BED731AB3DC76B093D29D0D13D56A1F53D3076D9BDE6C19E3D888C103ED5A2403DE6ECFCBCC8D49A3CEAF899BE7120213EA39800BED9AD0E3ECAE2113EB466613B6361303EDEB2C43D5988F03D35BA813E2DA2103E79FD2F3E8C224A3B35C30CBE348AB43C0C1265BD76B7D33D67460F3D83CD99BD7C81883D6D92823C44EC4ABEA0A3713BE61DE0BDBCA6D33D06AF043E452F09BE6619A5BDF09E6C3D744722BE24F3A1BD893F07BEEABADD3CBDE544BD4BC630BEBACA46BD22A258BE614203BE0FE416BD5A1B22BD9681A53CD757B3BCABD2A73D1671433D55412BBCBDCF0D3D53D6F2BC66371BBE30E63DBD8EF6983DD717CFBA3E8AC5BDA3A8CDBC5AFD7EBD6692013E0C5E94BC9F3C963EE3C339BE87EC5BBECBDE54BD5D15B9BC11CE2F3DA7F4353DAFC00DBE4BAB093E796D9EBDF3A447BC377F8ABE9DE511BD2B6BD93C686E713E8BEF42BC1B7C2E3CDDD0803C57E4B2BDE2BA0D3E9BCE20BBCC92CC3DBC5F27BED0E626BD98DB233E83DA0F3D25BE673D9B1CA4BC0B05D7BCD841AE3DBD5152BD7AE2F13CAF4D58BE993A09BD4AB2513E4A5D4CBE5BDD70BD21C37D3D45BBA63CF57A62BC053ABDBDD947D33D04B4AFBDCFAF1FBE560F08BC72E8473D003BBD3D407D333C5A2C503BF4CED0BDCD1B08BE65853ABCAFD08DBD4F730B3E0BB253BC7C6125BE9AFF313E15A7853ED43B99BDF96A87BD498ACC3D4488BB3D8B18D93D13E30C3EA8E2ADBD74469E3C66D6E63D7F4E0E3E5FC1863D5E419EBCA51344BED0671D3E57B2743E056432BD33F196BC647D8BBD8C2B423D5699D7BD3B08EABD7EF372BD6460923DC9AC0BBE44B6D83D94E041BEB049DCBDFF1E99BD9494BDBC51F38F3CB62C5ABE1404893DD8642F3D0210A8BD105E0C3E9C5AF5BDE55D1D3EBBA436BEB8B94BBD1C23BD3C9D2E99BEC8CD81BE6AB44DBDEC9D88BD5EC0C5BDD2D325BEE713263E8B50B2BDC2D573BC06463DBDBFAA97BE76837DBD0926893D8233ACBEBD6705BED528F63C6E78BB3C46A5173E1DF28F3DE05B853D1DED78BD2AA169BEAC4D963DD6FA823EA80A3BBE76E9BDBD87FE073E2F3C8C3E62831F3EC96D893D0676B43D2C5E863E8BB190BD01B565BDEF3E943DFA158BBD794F8F3D47BDDABD97A17B3E0CFA3BBC5B1DC83D28059FBCF39B26BDC68A71BC0FE983BD5F5E3B3D5E1BD63DA54BDD3DF92A34BE9E38923D70F6A63D678C3DBC1C247CBD6E35763D8C5E263DF56F3DBD10D1B23D52288FBCF75AAF3A74499B3D532C5CBC67C9033EB8BED6BD92793E3E6036B33DCA95353E1C1044BD197E89BD4E7D593D60DBEB3D1BCC233E9DB992BD1D2A16BE845AFDBCF52CDDBD45593C3EBEDACC3D0F559E3D47ADE33D293210BE40D65B3C1A97C3BD45D780BD03AE9D3BB73C003DE249B83DB552443E10FC053D6415FBBD40AD2E3E8743D1BD010D113E26B1A43D5E157E3BE45AA5BDF60F92BE1A26063DB835C83DF5EA3C3E828EECBD0F51CBBD6398CB3D6072E7BD03B8453DD3B59ABD288AD03D2B74133D6FCFC4BC4696A13D250DD43C35AE09BEC044E0BD29D4BC3D1C7199BD656F8BBD1A17953E59AA23BC670939BE3A4EB73D5A49383DB5753D3CD1B0863DD48045BD2F80C3BCA315373C9828463E79A69B3D5BCE62BE040658BD43E2FB3C179E103E3BC6033CA31AA33B5B9430BDD6FE543D05C3073EBCB06DBD36D80F3E859E5EBDC09E6FBC27ACBEBCC788283EB57650BD0C174DBDF7B0AFBDEAE8C4BC25F0ACBCFEBB033E8D286DBC9312B33CAD0B823C7360C03D3C5F0E3DA2539A3D1FA63FBE18DF23BD7CC9A43D7E047D3DFB0144BE0809E83C2F5BDA3C5838F23BE49A98BC161E06BE0D5946BE874B4E3EEBDE4ABDA83017BD01F39BBD559510BEF142923C6D9DCD3C42BD0B3E63AB18BE509253BD7BF3A2BB5526993DC11E133E987C00BE5990D4BCE157803D74E06E3DF4C935BE9CB8C3BD305EBFBCC4965C3C3B5A8ABDC3AF183E14DA10BE99302D3E6829F83C7D66F13D8870193BC83457BE19C491BD025E49BEF273623DDBAB29BE013F44BDFA5D69BC7C9A103D4D3F25BE1F4F673D1FA76ABD95A4213EF19DAC3CD93B89BEC6981D3EC2EB2C3DB6C79E3C6367243E1DCD66BE490896BCF502E2BCE57B4B3CD516833CD8CBAB3DCC7B05BD48E6D93CE1DB563EA5CC88BD391D29BEF1714F3DC5D8ACBD9FA014BBD5D37EBD7C6A7DBD7A972E3E474D513DF874B63DE9B0C8BDD8BCD4BD1C4C553C72C91BBEB53B193E9AC5BEBD636B84BDB7024ABE0EE102BE83704DBE6D5642BED99F38BEEEF7443D0898EABCDF474C3D93D0413C452B3ABE14123B3E8F2B1F3B88BD953DB7D1D2BC28C0A7BD9774E53DD070AF3DD6DDF1BD8AD13BBDA83D01BE083A713ED63627BEAD47483EA89142BE0EF2B63D143FA6BDE7CA0EBD02622ABD1DEB02BDA8A129BD5CBD863E451E993C3BF48A3CBD03003E06CD60BE2CEB703D0780493DC15265BDEEA1BF3DD6AA27BE1CCCB53D7613073EE1D5543D5FF4243E6C08BEBDE3ABA63D59E5673C92D9993D8F648A3B3F5B243DFE3280BE1C994B3D9DDBD33C4A312BBD400322BE7400BA3D49B081BE34958EBDE23079BAA0500DBE087BE43DB3D5393E24B8263C696E9C3CA075AFBDFDEC59BC9DB6BEBCCC25273D07460BBE75081D3ECF618BBDE336D3BC3BF8DD3D67B9103E32040C3DE7C70FBDD86F153E65461ABDEDA71F3DEEACE63D0ECB6C3D3D86AE3D578520BBE977B4BDFD7F193ED789A03C1C6201BD76D219BE32A79E3BB3D4993DDE9DF2BD0762803EAC70673E52E7EA3DE1F3153E6A368D3D515F1A3EE65C163D8EE1103D263A97BD6EE953BD18C9FFBD27BB3ABEB13686BDCB2BE13C83D353BDDC7EE5BCD8C79A3D6FBD3DBDAD5CC73C29B87FBE473CA53D812C8B3DCE28A5BD74970FBDFA1EAC3DD80C84BC90B3DFBD0DC897BCE5E91A3D240388BD60288DBB13CEA83D488A973DC47D62BD163D03BE16D134BD58DF1EBD313AFBBD0FD2E3BD286498BD4C0D1ABDC68D143E98D8F2BDCD4FB9BC23632CBD0BB824BE74A609BE2DD9C1BD7338F93D3BD1B73EC9B8CDBD5431DC3D4C60D5BD82A9A83B76C3623CAFD7D3BDC5093FBE63A6ECB9FA9C1E3E810A55BD7623C3BD4553D73CB490D13D7837D93C1235BEBCE10EDD3DB8BC7C3D512D8ABC0166133EBC9B41BD3455153E17684A3DB5E9743EFBEDABBCC85C3E3EEDBBAB3EFA29B9BD48CB6BBE88BA17BD395AB9BD88E61ABD7497E13DD8240E3EB0F57DBD2EFE163EB91B14BEC346AD3BDF5407BEB494053A9E2597BDB3EA263D8A60CD3CFB954EBD7C19223E18DFF83D944F9C3D724D9E3D39899A39BCF3453E2D98DE3DA7D168BC143D233D320ABE3DF892AC3D0EFB27BD233FAC3DB9E319BE2A850C3ECA57433E7E48883C9CB116BE294248BD08318CBDA7751E3DFD6972BDA9111B3BE8EF99BEFF7AD3BDDEC7083E002541BD9EDB803EDBA383BECC4A0A3EA340043EFEEE6EBD34537E3E5626663EE0C77BBE61C7EDBC5A50E23C339D54BD4E01543EBFB5EC3C24E00CBDD0542B3E29A18ABC36A8D7BDD31EF93CA7CBE1BCCD271A3D9CD7F4BA8C20293C97056DBD9AC3323B182A18BEDA6BA43B201CA43D1DDF6DBDDFCBFC3DB2F8863EA1FB04BE2903C13E05BC333EE79940BE1A428A3C997CAF3DE6267D3DBE193C3DDFB9883C1DC628BDBDBF6FBEDFDB123E989887BDC7921FBDBFE0BF3D7E5E373EAA1DF53D1B656ABD9354093EC44D903D3D1302BDA179483D911BBFBBBDC72A3DC23B83BD0AF21B3D46AA0F3E647D04BB6850C23D932EACBD02342C3EA69D773EB3A400BE2E9B5ABE47416E3CC027E43D8E7CA23DAD9DD5BDAA1311BDAFF2EC3D3F25C43D13718B3DD213663D96D92DBD1D78D3BDDA02673D575F9DBDD059D1BC5B3B423DCF71863E9168CC3D5B89263D40FB40BEE915BDBD1F64E53C922FFBBDC94A2F3CACE724BE1F1E02BED03085BDC2D2393ED237F23D66D4BFBD979EB73E411CB0BBB2ABDABBF57DF93DF4D0A53D1B5DEA3C108E00BE87378EBD51098A3E83232EBE5917823D9722CCBD34AFCEBD5997D33D05ACE1BC5D27A1BC20F6DD3DF85641BE1FDD64BDBFF9FDBD7055A33DEA40973D81DC58BDBFFEB13D64D353BEBEB1573D540C9EBDE078A93D0BC19EBA2E2D7E3E32706BBAD3269F3E9D8B6D3D3FFD073DC85AA9BCAC0B933D941E173E5EE28CBC6E47303D896513BEBFCC22BE13225B3DCCDEF03CB60F01BE29A5A4BDBD664D3CCC48673D21588B3C599E8BBCF677DABDE0CD22BE6235143E71C4993C3D8798BDE6A276BDFAC1F83D2FFE4BBEAA08953D5728AE3CC032C23D29EAE73DC0243A3E6C4A19BE0487043D4898AC3D70BE313E627EFBBDF5B2E93B4FBB79BEFEB9DFBD545FF7BD4035A7BDD7E403BE56E41E3E1476CC3D937A4FBCF23DC23D35D7CEBA7741AC3BFC891A3DC5CB883D2AA2A33D1F7330BDDB84C9BDF9438A3D829F97BCD98C413C77AC513E2B80063E0F6C383E9E3E743CEC88C8BD670ECFBDD0C8BBBE1A73C33D3CEB8F3953F085BD1035C93C2E00E6BD5DAA7E3D5FCC51BEC64B013C5A28693DF5F3253E12A892BD0F4697BBF370933C2270733E51FD21BEC20D093E2739273E4B3AAC3D13D44FBE270538BE3C572DBD31950F3EE4FAD5BD113987BDD15ECB3D76C2C2BD3BA93ABD1D71B3BD8C1768BDC686A53D58E790BD4A98A4BC6C0A393E7765D1BD5CC72CBC50CF413D37BF62BEC89C433CCF5980BC8A7789BC16871F3E487C773EE49EB3BD637535BE3DA2CD3C6F628BBC178C4DBD60243F3D17509ABD21D8A5BD3F36303D094A2F3E84F81EBE3F129C3DD21C46BE1862B93D68DD1ABD5A3A58BED3ED073EF320E9BD59D1013DD362B63D0B1B233E49305CBD6F859BBDE8B60D3EC726DBBDDCE20D3E17B90EBE9C077ABE220573BDB000783DF46A6B3C2596643C73DF213EDCB199BE8459133D195CCC3DD6008DBCB1F29C3DE3D7693E090F6C3AB73044BEB832E53C2A2F113E7D27E33CF6A2DB3D4B7D3BBEE7FCE23D73B09CBD85EFEF3CEE87A73D6BB4263E34DE0A3E2BF5A33C8C0B2ABE6385CB3D5E2212BD084C59BC1CFD87BDE0B961BED08EF03DD0C10C3EDD8EAD3DEB94BC3DA924DCBD6F81DE3DEC3617BEDC06383D220CA2BDAB5F083D6672413D918A5B3C69B0193EF4AC14BDB488353D545CFE3C66B451BD5141B3BD1FEE56BD991A14BEF13EB5BD3C772EBDC2258A3D0DF4713E762F86BEBEDCFA3DAB7FAC3D178FBB3E7E5F11BE7EA077BD078ADABD9AC95B3EED10C53D8B8A6EBDA37E8EBEF4335E3DF1EF49BEA5173CBDE556BD3C288120BE13F3F63DB49B86BE87A248BEBCB906BEC6DA9B3D320D1FBE404AB4BD1F9ECDBACFF3963E4C64263EBC511FBE6DCAD13D26E283BE5152F2BC4E961C3DBDA8903DD0CBB8BDB1ADAFBDB812CC3D330482BD209634BE4759403EAF1D2F3D9768623DB055083DB158A93E244D323E97CFF13D3C670F3E46334A3ED494CEBDEF22BCBCE21961BC469736BE20E6B0BD330A483D25290E3ED9BE87BED89A05BE57FC37BECABF8C3EC64E8DBDE68F233E7D1112BC548B193D6D11933C46F0C4BDBC618BBD43AF293ED020A6BD4EAD7DBE60E7173DF747253D1470383E41D7333E4986713D406955BD7DF64E3DF69D0D3EE1B3013EE2F529BE175103BCA1BB4ABD4495533E7ADF2BBE261A8DBDE13945BBFCB5DEBBF8E038BE06922BBD4846D3BCCDA789BDDE4FF33D38D92DBDCB21A4BC45DF87BED9C088BD8B6DBCBCD2B2223EF2A294BEFFAE843D318629BE5F02FD3BD15E983D9B5D29BEC83024BD1B74A8BDB8C9C4BDCF3BBBBDFF40B13DE794263D5794BD3DFBCBE53D278B9D3D21CD95BDD00239BDFA32A2BCA571DC3D793BEBBD61253FBE7EDAD9BD35200F3D445C71BD37D40FBE9701433C6659CBBDBBCEC33D6C2D6BBD84E7DA3DA79D34BE3AAF20BE36E193BD2426253E7614FEBCFB82EE3C1D7F8FBDC42DA3BD69453F3E02626D3D00963FBE7C28193E1F577ABD094C1FBEB9D97DBE7F0FE3BCF52003BD6896E83DE10849BD88FE563D4FC4283AEA43B6BCEBB4EC3D493A803D79ECA8BD244627BD2C51A33DE10581BC6490743D6AC43C3B3A6C91BD978820BE17B4D4BD8025B83D378F713C6F080F3E3388D4BBEF0FA53D9D4152BDD1F2DBBC3376923ED052BD3DF89F053EA5A46ABD82FEFEBD9E44CE3CFFFCB03D6F77B93DE9517F3D86F4C23D2EAC5E3E31D00E3D287AD5BDBDEC03BD3E901CBEF61269BD688D62BD627734BEE0209D3C48CAF0BD3ADBAF3CD748F73B77C0E53C2797363EC3F1153EA8BF2ABEA9D5033E5A1664BEF3A87F3CDEB3FF3DB344BDBDE5E3BCBDC7106DBE805F483C902A42BE1355E0BCB60354BDE45DB1BCB7DDAA3D9CD1B13CDCECAE3C7EC051BDF34115BD74CAD93CC1F68CBE34E866BDA28B8A3DB443533DDD8141BD4813FABC5BF75A3DC8E4543B2E576ABD21C6733E3C94E8BD95C192BDB3A74E3E8195B83D825A80BD5C579C3DF20157BEC230DFBDBE6D453E110E47BE208A173D96A784BD94BE943DC61BAB3DBE7761BD58D59ABDF7AC073E6A86093DA3F25DBD688203BC4983313EA94C11BDA663873E21451EBED0A49FBD2496BBBC7174053D14F431BDD8C760BD8BCFB83D5CEB3FBDBF6B5FBD0053693BA3D63DBE9E92293EF99C883D07CC07BDE85B1DBD1E39003EC42809BE6A2E04BD4135EEBCDB0E9DBC39210ABE1A75593EFA1F1CBE47CD28BDECF2BA3D5E01193D5B60033CD53D233EAC60E5BC59C2043E3C3F68BD38F1EE3D3414993CD389AC3E8959B33DCB02FB3DD8CC373CC85CEBBCAF5863BD61BB7C3D2F0C2FBEFD3F5ABDA83A1EBE7A64C5BDA02F933DFEDECE3D3017AB3D589355BDA285C93C614EF73AA29D76BCAF124C3D3FDA77BD636213BE58E089BC3F49A13DEFB94CBD6BE94F3D366008BEC6CC7D3DDDC6EC3A2D51A3BE342ACC3C9F7E86BDE356F73C3D23F33D25DDE1BCBCC39FBCAED375BE8B2F443D38C1A53D853E1BBA4FF71FBEB93EF1BCCBF58CBE9B0DFA3DD00257BDF102ADBD018074BDAEA56C3E48F14D3DF033FEBDB906503E9F88313E74D439BBA0F0BCBD16B802BEADA201BD85D42BBE780DCC3CA8DCCC3D850FBE3C2B88343DD713B0BEFB4001BDEBC0B5BDAD8D543DD036373E37CDA23D1566463EF955F33CC4E50D3EB909A6BDB969F4BD2640623A7729C7BD12BCA83D0908483DD3072F3D1A20BD3CA60738BE25BB2EBED1EE563E9FFE633DA69C91BD76EF22BEADDD923D700B2D3C148DAD3B368D2EBE5F8E12BE2AE92BBE8780B23D3438BB3CD3FD1FBE30624DBB605A0D3E9379C6BECFC5913DDDA1C4BA6149B3BC50DF23BEA3E5F5BB297D0DBE00EB79BDA946FA3C7ABACABD654CC23D12BB0B3EFED042BE8000A7BDD6E90A3DA7B45C3D87AB8B3DE1FA6EBCD19E03BECEF8AEBD87C48A3BB5E3E63CBAC30A3D786FE7BD3E96E83D31B32E3EB6A581BE862A2DBEB3251F3E6D60303EFA582BBE01BB933DD5510B3E5EE12ABEC51FA83CCA4451BD74344FBD9C0AFCBC1EAD513C022B4D3D41BD273EB6C92F393B5B213E2460EF3D6724A73D8A6726BED2DC98BD2945A6BD9F00B83D94BB393EB342943CC1804D3DB3CCD93DCD4059BCC3940EBECB57623EDC24BABD9E1287BEC2CEB2BD3D3C133E478B03BE724B043D253E28BED6FD833D",
      torch_tensor_24_10_3_torch.float32: "0x04000000BBB8833D56A8313E6AC818BE1B13FABDC2056D3DB8BB0E3E7AEBB9BDBE68BF3D2902383E7DBD1EBCA86C9EBBA270EE3EF86914BE947AA5BDF4920A3EBCCDD6BE5447EEBD98AF7F3D5E687ABE3842AD3EC8F392BD2C63013D2EB3BEBD2A9CE0BDBC64293DFF6D0CBE1B5476BE349CA23E7E05863CCC67DF3D04FCFABCE1582DBE95164CBB8A162E3FB36C38BE863D2B39E393143E72AC8CBE80078E3C16BD643D241F5D3D0350583E30E181BE98B0863CAAE1CFBC5D17ACBE3A04663E8EF487BD673F05BEA2276D3D676BA13D6B7C0B3E093389BE1B466ABE51922CBE60A424BEED3D073EE274C03D78FD9ABC9FFF4C3D8D13D13D214ED7BDD53C1BBBA4FBB53C79EF92BDCBC114BD6392AC3DE6C159BE6E8C0B3E9FC5C13D2EBDCFBD0B76C63D93A23C3DA6E8133E7418C93D584DCE3E35B0CBBDDFC70C3D33C1CF3C7378A3BCF1ACACBEDA7B583EB26B4E3E0FE621BE1C828F3CAC86E3BD45CBD7BDCD2E8DBE6C0413BC932E103EEBE4513EBAA70E3DAE2DB3BD74A933BDFA2489BD86C5753E63D8DD3DCC8194BE157F6ABE36ADBCBDA00FCDBEBE3EB5BEB6BD0E3E0AD48F3E60C83BBEC95F163E41DD10BEEC760B3EFFE61A3F1ECB32BD95BD6F3E01CED1BDE8EADB3DB085663CD2A2C1BDD3EEAEBE11E91A3D9D7C04BEA9C89CBE8EBA3A3DE9A5C6BC2F49E9BD5E312DBE64A867BAF15509BE5946223E89CDACBDAD5541BDA2ED03BEF94365BE1DD6253E6ED967BEC291A03D54D8653EC2F912BE0C4237BD41C702BC42FFD9BCF879A4BE04810A3D59BDC03D6069C6BDFB38E7BD922C5E3D67D1A7BC36AE943D9CF587BD1D67B63D31159CBB900503BE475A82BE3EF4B3BD5FB5A7BEC1B4B73E3381B5BEB0C3BF3E4FCC1DBEDD19E53E2E8158BEB24A833DFFEF8CBE51E8533EEC5893BE4FA2083EA27D613AC86CA0BE1342193C337609BEB77213BEED864A3DFBB4923D8580A8BDE83B98BEB4DBF33C6E92673E559AD5BDEF42CDBDDF3DA33DFCC75D3E0B38733E9A2866BE9FAD33BE38DF1D3A581A07BE7D47D73E3857963E9045C6BC032EF33D9CFC14BDDAC9FFBC21B1C73D1C785C3DD79704BEC07AD43DC0BB483E0B75523EC8750BBEAA82473DE4B44B3E42DC06BCB8387ABE6EC0523BB5B53EBEA304ACBCA2C911BD50029C3DA171AD3C99CD12BED9B822BD4089103DC0DE6F3D6D46543E6981DABD766C3E3D5B620ABE766E2C3E00B889BE00ECCE3EAC59F5BDD157783EE07FE1BD0617A6BD21FF3B3E8A47F43C4F92023E3C32583D91AB8BBDE7F201BE82C0A43D5333DDBEF02AF6BC0FF2BC3E70E17D3ED1EF18BD9D8EEC3D5DDA943D75D7DB3D0BB527BEC648B83D0509A33DFE53A5BCACEF513EF026DA3D2B4FD03EE4A629BE6D91AE3EF34C733D44FF12BC734B9A3E8FC7343E1A1304BD2FED86BEB402E53D15F4833CB65C19BE8B0D75BC58D79BBEFD176FBE1667773E36EFD33C6A06133F836830BEA0241CBE9F7AF9BCE11B173E0738A5BD0E2420BE917450BED06D53BDA5F893BD4860823E6666A7BB99AA033E980A87BE15DD23BE3008163E33212E3E26770ABD9442B0BD261129BE33F42B3EA57E8D3CD8573EBEC9378839AD6770BE4F016B3EFC2C623D6203143EA55BC3BE5B27F33D3639C6BB791B543D1BFF6D3E80F91C3E3E40033EF2065DBE1882BABC70BFD4BA68D89ABC17DEE53BBF0E393E3DB84E3D57184E3ECC50563E37E016BD8247913B0C39683ECA5151BEA13F243EBB6910BE2FB9E1BD3468203E19641D3E25392FBD943234BEE32D0BBE5DDDE1BD2D6D78BE7AC7093E688129BEFA9E3D3CC22F31BD3C6552BE8EC9B13E7826EB3BEEC71CBE09AFCC3D26A84DBD22AB7CBEC1D7793E2E3ADBBD153445BE0D17ECBDD9ED2CBD7D3487BD939ACC3DE23B8DBECDB9CDBE575E84BCEEB5793E910A91BE385622BE902441BEE9088CBD3A6C913E3CB36CBEC047D33CFA4E0E3EA8703F3DAD345BBE9AAABF3EA547EBBE678F563DFE7881BDA8BFB83C3EDD163E4E4CA93EEB578A3E8032B93EB7B8B93E1CE7153D88A8BEBD91E0DC3DFE061E3EDC2794BD3A74223E1A76143E830B913E24563E3EA600B33DDEEC5CBE922D773DD19056BEA0CBE5BD5FF6883DAB110C3EA1F68E3EF4B504BD7ACE3C3EC177883DA7D4183E270588BEB4058E3D936411BEE34CCCBD3E8D4C3D8C8737BEE9ED7C3AA90E9F3E19D435BE2336583D49CDB53C5F3F60BEB77676BD705A97BE8C08893EE1772EBCB3E2B4BD6DBDFF3D6AA007BEB38BB93D501BB1BD72F31B3E0A10653D6A2B8ABE067D0D3F7E062FBD0AA079BE09D499BEB6C727BEC6267D3D7059DABD4B53443E9530D33DCD8E2D3E6ED82D3EE1BB23BE70B7A9BCB049643E0B8E123CA76991BE6A0CA4B9F2549BBDBD8DEA3DDA029C3E6FA5B83C1A9C033E7D8CAD3DBB925D3E3C00D9BDA5CE78BD9F1AEEBDDFED103EE18816BE4B56A13E6BF8B2BD7EF19BBC95974E3D7DFED13DB8DA2BBEF538433D3EC0E13DA737593B2D0F0C3EB70E2A3DBC5E3F3C41C23FBD15BC37BEAE790ABE88D992BEC3B0513D84D1573E4BFDC33D287AC1BE372A30BECF81AABDED863C3D47B7D9BEC0E6CEBE0992B2BDE027313E78770CBD13C91BBEBF195DBEC36421BEBA13993EC364EC3CE5BE583E6B76523EA77E05BE64BF893D72D4BCBEAC5394BE5320123E253587BC618F2FBEB7868B3DF4A9343E115BC13B99815F3D67702E3EDF24693ADA53BBBDE05938BE06E41C3F7E70B33DCDB4FABE62485E3EC596DD3DF11107BD1BE09B3DA6E3C2BD876C01BD70C5A13ED8F501BDE2F8753DCF1188BD016391BDF8D2E1BD8646EF3D734CB0BE94E6B1BEFFE9AC3C60D190BE9DDB193EAA53323EEF635D3EBA14C03E84F7C83E9FCF503EF7756A3E9E4D83BEE7593FBE776AFD3CD2E2ECBC76992F3EC935593EAC077D3EED4BDCBD2AF200BE1617463EB05BF23DF10EF73C2F59D13D64A19BBCBC7A023C12B798BEE179FCBCC1505C3EE9939A3DF41CA03D60B267BE3DA5363E372C903D8A350ABDBF2709BE6E2D103DE15304BE3B6BA43E3669A2BD7D11603DFCAEF5BE0F18E13CAACD09BE89F272BD339D41BEBA67B3BE8F0B863E3E61533E5D4B033E881E2CBBE347873DA8B72EBF02973DBE57C8D8BD5B5D21BE09DE6939BBAF1EBEC07DA0BD664E533D57C5BA3C7AA8863E58B2A0BDA208933E8272F5BD7D24F9BD495041BE42A6753E12887EBED638EF3C70E419BC3192813DBCC7E4BD7C94AA3DC008A13D9E54113EC5E695BEFE6B8F3D1CB80C3E2CF274BDBB9E283DB512FABDA042683EAD356FBEEBB7F2BDE867C5BDDCEB0D3EAF24B13CE210B73E159A5BBE984D143D86A9933E23FB64BE7D016E3CA6C81FBE6DD7E93D449AF7BD833E913D5E30343E1EE0A63E826CD73C50CC213F7369163B39B7213DE4AD8C3B1184023ECBCEA5BDCAC635BEF8BDC7BD08D1AA3CD6A992BC0523B63DFB5CAABD3AF059BE0AAAB9BE0083DDBC9C2AA1BD9B4082BEC91031BE392C0D3ED287DABEA1D0C13E5855CFBDF9E5DD3C446BFABDBFA153BC8B6974BECF98D33AE08C2C3E77112D3DDA41103E48D44CBE60194BBE454C0E3EC6E02B3E499E2CBE07A8993B8D028FBEB12678BEDE8964BE6AD59CBE8768973EA7D800BE20B04A3C3CBBC9BD51740CBC9DF094BD009F19BE5381163ECFC9C13ED9A908BED034053E3ABA70BD750C90BE3FCAC33D1F32303EEEC9B93C22F315BE6744103EF662AEBEF46703BDA2F5BA3E3EC22ABE24BDDABDC8B842BE0DB412BE7E57553EEB4548BD4F37FE3C596D71BE8B822D3F5F849A3DADAD87BEF0D307BDF77158BD5047E0BB3020273EEE3842BEE4A05C3E886616BE8D1B98BE8C1C01BE7AFA99BB5A8ED0BE8C162C3E75B050BEC163EBBD79DB103DD28483BE43DAE53DEE1A07BE801B59BE1F2489BEFFA255BE4AA1A43D5BC0833E3A97CCBEDA081F3EAE1185BDF03085BDD60153BE50F1903DA1138EBD54C3513E0C4C513ED2B03CBD04C22BBD94D64D3EF7160C3DF042483E5A863B3E0B62153EB4AC763CFB7675BEDC44113EB4B009BD2C6CBABB1207B7BD5067FFBD109AF4BD",
      torch_tensor_24_torch.float32: "0x04000000679C303B10D70A3EC4CAB4BD9AEBA4BBE49C5ABE674B18BD4DE3A93C0A1D44BD26C68DBEB743663DA4C901BD24A8FBBDAAD3FABD9C27FEBDE977383E87D4913DAA7F0EBDAFA7E1BD9AD1293B92404ABECC44993E91945BBEF8C5083E986D85BE"
    }
  }
#-}
