#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> ()>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map8 = affine_map<(d0, d1, d2) -> (d2)>
#map9 = affine_map<(d0, d1) -> (d1)>
#map10 = affine_map<(d0, d1) -> (d0, d1)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x3x20x20xf32>) -> tensor<2x10xf32> {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_6 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_10_24_torch.float32> : tensor<10x24xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_24_torch.float32_11> : tensor<24xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_24_torch.float32_10> : tensor<24xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_24_torch.float32_9> : tensor<24xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_24_40_torch.float32> : tensor<24x40xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_40_torch.float32> : tensor<40xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_40_24_torch.float32> : tensor<40x24xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_24_torch.float32_8> : tensor<24xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_24_torch.float32_7> : tensor<24xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_24_torch.float32_6> : tensor<24xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_3> : tensor<24x24xf32>
    %cst_18 = arith.constant 0.35355339059327379 : f64
    %cst_19 = arith.constant dense_resource<torch_tensor_24_torch.float32_5> : tensor<24xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_2> : tensor<24x24xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_24_torch.float32_4> : tensor<24xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_24_24_torch.float32_1> : tensor<24x24xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_24_torch.float32_3> : tensor<24xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_24_24_torch.float32> : tensor<24x24xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_27 = arith.constant 9.9999999999999998E-13 : f64
    %cst_28 = arith.constant dense_resource<torch_tensor_1_26_24_torch.float32> : tensor<1x26x24xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_1_1_24_torch.float32> : tensor<1x1x24xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_24_3_4_4_torch.float32> : tensor<24x3x4x4xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_32 = arith.constant 2.400000e+01 : f64
    %cst_33 = arith.constant 2.400000e+01 : f32
    %cst_34 = arith.constant 1.41421354 : f32
    %0 = tensor.empty() : tensor<2x24x5x5xf32>
    %broadcasted = linalg.broadcast ins(%cst_31 : tensor<24xf32>) outs(%0 : tensor<2x24x5x5xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<4> : vector<2xi64>} ins(%arg0, %cst_30 : tensor<2x3x20x20xf32>, tensor<24x3x4x4xf32>) outs(%broadcasted : tensor<2x24x5x5xf32>) -> tensor<2x24x5x5xf32>
    %collapsed = tensor.collapse_shape %1 [[0], [1], [2, 3]] : tensor<2x24x5x5xf32> into tensor<2x24x25xf32>
    %2 = tensor.empty() : tensor<2x25x24xf32>
    %transposed = linalg.transpose ins(%collapsed : tensor<2x24x25xf32>) outs(%2 : tensor<2x25x24xf32>) permutation = [0, 2, 1] 
    %3 = tensor.empty() : tensor<2x1x24xf32>
    %collapsed_35 = tensor.collapse_shape %cst_29 [[0, 1], [2]] : tensor<1x1x24xf32> into tensor<1x24xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_35 : tensor<1x24xf32>) outs(%3 : tensor<2x1x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x1x24xf32>
    %concat = tensor.concat dim(1) %4, %transposed : (tensor<2x1x24xf32>, tensor<2x25x24xf32>) -> tensor<2x26x24xf32>
    %5 = tensor.empty() : tensor<2x26x24xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat, %cst_28 : tensor<2x26x24xf32>, tensor<1x26x24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %7 = tensor.empty() : tensor<26xi64>
    %8 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%7 : tensor<26xi64>) {
    ^bb0(%out: i64):
      %126 = linalg.index 0 : index
      %127 = arith.index_cast %126 : index to i64
      linalg.yield %127 : i64
    } -> tensor<26xi64>
    %expanded = tensor.expand_shape %8 [[0, 1, 2, 3]] output_shape [1, 1, 26, 1] : tensor<26xi64> into tensor<1x1x26x1xi64>
    %9 = tensor.empty() : tensor<1x1x26x1xi1>
    %10 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x1x26x1xi64>) outs(%9 : tensor<1x1x26x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %126 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %126 : i1
    } -> tensor<1x1x26x1xi1>
    %11 = tensor.empty() : tensor<2x1x26x26xi1>
    %collapsed_36 = tensor.collapse_shape %10 [[0, 1], [2, 3]] : tensor<1x1x26x1xi1> into tensor<1x26xi1>
    %12 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%collapsed_36 : tensor<1x26xi1>) outs(%11 : tensor<2x1x26x26xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<2x1x26x26xi1>
    %13 = tensor.empty() : tensor<2x1x26x26xf32>
    %14 = linalg.generic {indexing_maps = [#map4, #map6, #map6, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %cst_5, %cst_4 : tensor<2x1x26x26xi1>, tensor<f32>, tensor<f32>) outs(%13 : tensor<2x1x26x26xf32>) {
    ^bb0(%in: i1, %in_66: f32, %in_67: f32, %out: f32):
      %126 = arith.select %in, %in_66, %in_67 : f32
      linalg.yield %126 : f32
    } -> tensor<2x1x26x26xf32>
    %15 = tensor.empty() : tensor<2x26x24xf64>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x26x24xf32>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %126 = arith.extf %in : f32 to f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %17 = tensor.empty() : tensor<2x26x1xf64>
    %18 = linalg.fill ins(%cst_0 : f64) outs(%17 : tensor<2x26x1xf64>) -> tensor<2x26x1xf64>
    %19 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%16 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %21 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %20 : tensor<2x26x24xf64>, tensor<2x26x1xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.subf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %22 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21, %21 : tensor<2x26x24xf64>, tensor<2x26x24xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.mulf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %23 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%22 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %25 = tensor.empty() : tensor<2x26x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<2x26x1xf64>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %126 = arith.truncf %in : f64 to f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %27 = linalg.fill ins(%cst : f32) outs(%25 : tensor<2x26x1xf32>) -> tensor<2x26x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%6 : tensor<2x26x24xf32>) outs(%27 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.addf %in, %out : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.divf %in, %cst_33 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.truncf %cst_27 : f64 to f32
      %127 = arith.addf %in, %126 : f32
      linalg.yield %127 : f32
    } -> tensor<2x26x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = math.rsqrt %in : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6, %29 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.subf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %31 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33, %cst_26 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34, %cst_25 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %collapsed_37 = tensor.collapse_shape %35 [[0, 1], [2]] : tensor<2x26x24xf32> into tensor<52x24xf32>
    %36 = tensor.empty() : tensor<24x24xf32>
    %transposed_38 = linalg.transpose ins(%cst_24 : tensor<24x24xf32>) outs(%36 : tensor<24x24xf32>) permutation = [1, 0] 
    %37 = tensor.empty() : tensor<52x24xf32>
    %38 = linalg.fill ins(%cst : f32) outs(%37 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %39 = linalg.matmul ins(%collapsed_37, %transposed_38 : tensor<52x24xf32>, tensor<24x24xf32>) outs(%38 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %40 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_23 : tensor<24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x24xf32>
    %41 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%39, %40 : tensor<52x24xf32>, tensor<52x24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x24xf32>
    %expanded_39 = tensor.expand_shape %41 [[0, 1], [2, 3]] output_shape [2, 26, 3, 8] : tensor<52x24xf32> into tensor<2x26x3x8xf32>
    %42 = tensor.empty() : tensor<2x3x26x8xf32>
    %transposed_40 = linalg.transpose ins(%expanded_39 : tensor<2x26x3x8xf32>) outs(%42 : tensor<2x3x26x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_41 = linalg.transpose ins(%cst_22 : tensor<24x24xf32>) outs(%36 : tensor<24x24xf32>) permutation = [1, 0] 
    %43 = linalg.matmul ins(%collapsed_37, %transposed_41 : tensor<52x24xf32>, tensor<24x24xf32>) outs(%38 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %44 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_21 : tensor<24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x24xf32>
    %45 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%43, %44 : tensor<52x24xf32>, tensor<52x24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x24xf32>
    %expanded_42 = tensor.expand_shape %45 [[0, 1], [2, 3]] output_shape [2, 26, 3, 8] : tensor<52x24xf32> into tensor<2x26x3x8xf32>
    %transposed_43 = linalg.transpose ins(%cst_20 : tensor<24x24xf32>) outs(%36 : tensor<24x24xf32>) permutation = [1, 0] 
    %46 = linalg.matmul ins(%collapsed_37, %transposed_43 : tensor<52x24xf32>, tensor<24x24xf32>) outs(%38 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %47 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_19 : tensor<24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x24xf32>
    %48 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%46, %47 : tensor<52x24xf32>, tensor<52x24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x24xf32>
    %expanded_44 = tensor.expand_shape %48 [[0, 1], [2, 3]] output_shape [2, 26, 3, 8] : tensor<52x24xf32> into tensor<2x26x3x8xf32>
    %transposed_45 = linalg.transpose ins(%expanded_44 : tensor<2x26x3x8xf32>) outs(%42 : tensor<2x3x26x8xf32>) permutation = [0, 2, 1, 3] 
    %49 = tensor.empty() : tensor<2x3x8x26xf32>
    %transposed_46 = linalg.transpose ins(%expanded_42 : tensor<2x26x3x8xf32>) outs(%49 : tensor<2x3x8x26xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_47 = tensor.collapse_shape %transposed_40 [[0, 1], [2], [3]] : tensor<2x3x26x8xf32> into tensor<6x26x8xf32>
    %collapsed_48 = tensor.collapse_shape %transposed_46 [[0, 1], [2], [3]] : tensor<2x3x8x26xf32> into tensor<6x8x26xf32>
    %50 = tensor.empty() : tensor<6x26x26xf32>
    %51 = linalg.fill ins(%cst : f32) outs(%50 : tensor<6x26x26xf32>) -> tensor<6x26x26xf32>
    %52 = linalg.batch_matmul ins(%collapsed_47, %collapsed_48 : tensor<6x26x8xf32>, tensor<6x8x26xf32>) outs(%51 : tensor<6x26x26xf32>) -> tensor<6x26x26xf32>
    %expanded_49 = tensor.expand_shape %52 [[0, 1], [2], [3]] output_shape [2, 3, 26, 26] : tensor<6x26x26xf32> into tensor<2x3x26x26xf32>
    %53 = tensor.empty() : tensor<2x3x26x26xf32>
    %54 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_49 : tensor<2x3x26x26xf32>) outs(%53 : tensor<2x3x26x26xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.truncf %cst_18 : f64 to f32
      %127 = arith.mulf %in, %126 : f32
      linalg.yield %127 : f32
    } -> tensor<2x3x26x26xf32>
    %55 = linalg.generic {indexing_maps = [#map4, #map11, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %14 : tensor<2x3x26x26xf32>, tensor<2x1x26x26xf32>) outs(%53 : tensor<2x3x26x26xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x3x26x26xf32>
    %56 = tensor.empty() : tensor<2x3x26xi64>
    %57 = linalg.fill ins(%c0_i64 : i64) outs(%56 : tensor<2x3x26xi64>) -> tensor<2x3x26xi64>
    %58 = tensor.empty() : tensor<2x3x26xf32>
    %59 = linalg.fill ins(%cst_1 : f32) outs(%58 : tensor<2x3x26xf32>) -> tensor<2x3x26xf32>
    %60:2 = linalg.generic {indexing_maps = [#map4, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%55 : tensor<2x3x26x26xf32>) outs(%59, %57 : tensor<2x3x26xf32>, tensor<2x3x26xi64>) {
    ^bb0(%in: f32, %out: f32, %out_66: i64):
      %126 = linalg.index 3 : index
      %127 = arith.index_cast %126 : index to i64
      %128 = arith.maximumf %in, %out : f32
      %129 = arith.cmpf ogt, %in, %out : f32
      %130 = arith.select %129, %127, %out_66 : i64
      linalg.yield %128, %130 : f32, i64
    } -> (tensor<2x3x26xf32>, tensor<2x3x26xi64>)
    %expanded_50 = tensor.expand_shape %60#0 [[0], [1], [2, 3]] output_shape [2, 3, 26, 1] : tensor<2x3x26xf32> into tensor<2x3x26x1xf32>
    %61 = linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %expanded_50 : tensor<2x3x26x26xf32>, tensor<2x3x26x1xf32>) outs(%53 : tensor<2x3x26x26xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.subf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x3x26x26xf32>
    %62 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61 : tensor<2x3x26x26xf32>) outs(%53 : tensor<2x3x26x26xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = math.exp %in : f32
      linalg.yield %126 : f32
    } -> tensor<2x3x26x26xf32>
    %63 = tensor.empty() : tensor<2x3x26x1xf32>
    %64 = linalg.fill ins(%cst : f32) outs(%63 : tensor<2x3x26x1xf32>) -> tensor<2x3x26x1xf32>
    %65 = linalg.generic {indexing_maps = [#map4, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%62 : tensor<2x3x26x26xf32>) outs(%64 : tensor<2x3x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.addf %in, %out : f32
      linalg.yield %126 : f32
    } -> tensor<2x3x26x1xf32>
    %66 = linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %65 : tensor<2x3x26x26xf32>, tensor<2x3x26x1xf32>) outs(%53 : tensor<2x3x26x26xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.divf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x3x26x26xf32>
    %collapsed_51 = tensor.collapse_shape %66 [[0, 1], [2], [3]] : tensor<2x3x26x26xf32> into tensor<6x26x26xf32>
    %collapsed_52 = tensor.collapse_shape %transposed_45 [[0, 1], [2], [3]] : tensor<2x3x26x8xf32> into tensor<6x26x8xf32>
    %67 = tensor.empty() : tensor<6x26x8xf32>
    %68 = linalg.fill ins(%cst : f32) outs(%67 : tensor<6x26x8xf32>) -> tensor<6x26x8xf32>
    %69 = linalg.batch_matmul ins(%collapsed_51, %collapsed_52 : tensor<6x26x26xf32>, tensor<6x26x8xf32>) outs(%68 : tensor<6x26x8xf32>) -> tensor<6x26x8xf32>
    %expanded_53 = tensor.expand_shape %69 [[0, 1], [2], [3]] output_shape [2, 3, 26, 8] : tensor<6x26x8xf32> into tensor<2x3x26x8xf32>
    %70 = tensor.empty() : tensor<2x26x3x8xf32>
    %transposed_54 = linalg.transpose ins(%expanded_53 : tensor<2x3x26x8xf32>) outs(%70 : tensor<2x26x3x8xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_55 = tensor.collapse_shape %transposed_54 [[0, 1], [2, 3]] : tensor<2x26x3x8xf32> into tensor<52x24xf32>
    %transposed_56 = linalg.transpose ins(%cst_17 : tensor<24x24xf32>) outs(%36 : tensor<24x24xf32>) permutation = [1, 0] 
    %71 = linalg.matmul ins(%collapsed_55, %transposed_56 : tensor<52x24xf32>, tensor<24x24xf32>) outs(%38 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %72 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_16 : tensor<24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x24xf32>
    %73 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%71, %72 : tensor<52x24xf32>, tensor<52x24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x24xf32>
    %expanded_57 = tensor.expand_shape %73 [[0, 1], [2]] output_shape [2, 26, 24] : tensor<52x24xf32> into tensor<2x26x24xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_57, %6 : tensor<2x26x24xf32>, tensor<2x26x24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74 : tensor<2x26x24xf32>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %126 = arith.extf %in : f32 to f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %76 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%75 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %77 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %78 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %77 : tensor<2x26x24xf64>, tensor<2x26x1xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.subf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %79 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %78 : tensor<2x26x24xf64>, tensor<2x26x24xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.mulf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %80 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%79 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %82 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<2x26x1xf64>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %126 = arith.truncf %in : f64 to f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%74 : tensor<2x26x24xf32>) outs(%27 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.addf %in, %out : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.divf %in, %cst_33 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%82 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.truncf %cst_27 : f64 to f32
      %127 = arith.addf %in, %126 : f32
      linalg.yield %127 : f32
    } -> tensor<2x26x1xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%85 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = math.rsqrt %in : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%74, %84 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.subf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %86 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88, %cst_15 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89, %cst_14 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %collapsed_58 = tensor.collapse_shape %90 [[0, 1], [2]] : tensor<2x26x24xf32> into tensor<52x24xf32>
    %91 = tensor.empty() : tensor<24x40xf32>
    %transposed_59 = linalg.transpose ins(%cst_13 : tensor<40x24xf32>) outs(%91 : tensor<24x40xf32>) permutation = [1, 0] 
    %92 = tensor.empty() : tensor<52x40xf32>
    %93 = linalg.fill ins(%cst : f32) outs(%92 : tensor<52x40xf32>) -> tensor<52x40xf32>
    %94 = linalg.matmul ins(%collapsed_58, %transposed_59 : tensor<52x24xf32>, tensor<24x40xf32>) outs(%93 : tensor<52x40xf32>) -> tensor<52x40xf32>
    %95 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_12 : tensor<40xf32>) outs(%92 : tensor<52x40xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x40xf32>
    %96 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%94, %95 : tensor<52x40xf32>, tensor<52x40xf32>) outs(%92 : tensor<52x40xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x40xf32>
    %expanded_60 = tensor.expand_shape %96 [[0, 1], [2]] output_shape [2, 26, 40] : tensor<52x40xf32> into tensor<2x26x40xf32>
    %97 = tensor.empty() : tensor<2x26x40xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_60 : tensor<2x26x40xf32>) outs(%97 : tensor<2x26x40xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.divf %in, %cst_34 : f32
      %127 = math.erf %126 : f32
      %128 = arith.addf %127, %cst_2 : f32
      %129 = arith.mulf %128, %cst_3 : f32
      %130 = arith.mulf %in, %129 : f32
      linalg.yield %130 : f32
    } -> tensor<2x26x40xf32>
    %collapsed_61 = tensor.collapse_shape %98 [[0, 1], [2]] : tensor<2x26x40xf32> into tensor<52x40xf32>
    %99 = tensor.empty() : tensor<40x24xf32>
    %transposed_62 = linalg.transpose ins(%cst_11 : tensor<24x40xf32>) outs(%99 : tensor<40x24xf32>) permutation = [1, 0] 
    %100 = linalg.matmul ins(%collapsed_61, %transposed_62 : tensor<52x40xf32>, tensor<40x24xf32>) outs(%38 : tensor<52x24xf32>) -> tensor<52x24xf32>
    %101 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_10 : tensor<24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<52x24xf32>
    %102 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%100, %101 : tensor<52x24xf32>, tensor<52x24xf32>) outs(%37 : tensor<52x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<52x24xf32>
    %expanded_63 = tensor.expand_shape %102 [[0, 1], [2]] output_shape [2, 26, 24] : tensor<52x24xf32> into tensor<2x26x24xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_63, %74 : tensor<2x26x24xf32>, tensor<2x26x24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %104 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x26x24xf32>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f32, %out: f64):
      %126 = arith.extf %in : f32 to f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %105 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%104 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %106 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %107 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104, %106 : tensor<2x26x24xf64>, tensor<2x26x1xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.subf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %108 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107, %107 : tensor<2x26x24xf64>, tensor<2x26x24xf64>) outs(%15 : tensor<2x26x24xf64>) {
    ^bb0(%in: f64, %in_66: f64, %out: f64):
      %126 = arith.mulf %in, %in_66 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x24xf64>
    %109 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%108 : tensor<2x26x24xf64>) outs(%18 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.addf %in, %out : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %110 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<2x26x1xf64>) outs(%17 : tensor<2x26x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %126 = arith.divf %in, %cst_32 : f64
      linalg.yield %126 : f64
    } -> tensor<2x26x1xf64>
    %111 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110 : tensor<2x26x1xf64>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %126 = arith.truncf %in : f64 to f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%103 : tensor<2x26x24xf32>) outs(%27 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.addf %in, %out : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.divf %in, %cst_33 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = arith.truncf %cst_27 : f64 to f32
      %127 = arith.addf %in, %126 : f32
      linalg.yield %127 : f32
    } -> tensor<2x26x1xf32>
    %115 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114 : tensor<2x26x1xf32>) outs(%25 : tensor<2x26x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %126 = math.rsqrt %in : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x1xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103, %113 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.subf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116, %115 : tensor<2x26x24xf32>, tensor<2x26x1xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %cst_9 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.mulf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %cst_8 : tensor<2x26x24xf32>, tensor<24xf32>) outs(%5 : tensor<2x26x24xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x26x24xf32>
    %extracted_slice = tensor.extract_slice %119[0, 0, 0] [2, 1, 24] [1, 1, 1] : tensor<2x26x24xf32> to tensor<2x1x24xf32>
    %collapsed_64 = tensor.collapse_shape %extracted_slice [[0, 1], [2]] : tensor<2x1x24xf32> into tensor<2x24xf32>
    %120 = tensor.empty() : tensor<24x10xf32>
    %transposed_65 = linalg.transpose ins(%cst_7 : tensor<10x24xf32>) outs(%120 : tensor<24x10xf32>) permutation = [1, 0] 
    %121 = tensor.empty() : tensor<2x10xf32>
    %122 = linalg.fill ins(%cst : f32) outs(%121 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %123 = linalg.matmul ins(%collapsed_64, %transposed_65 : tensor<2x24xf32>, tensor<24x10xf32>) outs(%122 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %124 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<10xf32>) outs(%121 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x10xf32>
    %125 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%123, %124 : tensor<2x10xf32>, tensor<2x10xf32>) outs(%121 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %in_66: f32, %out: f32):
      %126 = arith.addf %in, %in_66 : f32
      linalg.yield %126 : f32
    } -> tensor<2x10xf32>
    return %125 : tensor<2x10xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_10_torch.float32: "0x04000000DF80BDBDD24E62BE523406BEEF45D93D64B0F8BD6178EA3DB2781FBEEF4C67BEAADC593EFB3B42BE",
      torch_tensor_10_24_torch.float32: "0x04000000A9BEA43E29643CBE15C6DDBB7648CDBD99C4523EECEEC0BE3A709DBE712743BE3899723ED96EA63C1278863EE240BDBDCAF76ABD0540EBBC1A04583E7DD7B83DAC496CBE884FFBBB793838BDEB5F7BBD81C550BE51EBA63DC31B763E38811B3E73F42F3D1E8290BE981A6F3E04B4ECBA0208F13E6477E83D46F70FBF45A42FBEC52E693E1EB3F03E1BB5ADBEFA3589BD06C54D3EED36C6BEE5B003BED425153E29B272BE4878CA3E63EC1B3D81CCE93E1FD407BC49061D3E860683BE9C8A43BE0E73483EC8742DBE170B5CBEF118A83EF29A2BBEB0D1BABD8A529E3D6D74393E3A9A91BE173C18BD581DEFBD8E6A35BE207F94BCFCB8733EAC2E91BD5DA55A3E22FBE1BD789A95BE1FA36D3E836DE5BA9F4193BE5A52893E80AB503E015355BE27E2A0BED1D879BE37EB62BDBA23E03C4A4D21BE1EEB863E697FB3BD96B8A7BE8124C73EC1D0C13DEB1DEABE063EB3BE99B6EABEA19E23BEB4429CBD9064ACBC722B99BED74FB7BBD2710C3E02D105BEC2C7093E2BAC273D15E838BD1F6156BE6EF024BCB6CA653D00255F3E7E4C85BD8B8380BD41692B3ECE5C9D3E1DEDA73DD09F4DBE86B9AABD85BBB5BDC1ADB13E22E38ABDD18002BFC4781C3C6643A5BECB8F243D368D26BDE93D0EBE361B72BDBF0CB53BA3119EBE84D65DBB3354053E1AAF063CA98BF43D94C5D43AA55AD6BD98F3E53D3F4F44BEE0259DBDC807B5BDFDDC1A3E9BAB4A3D41E3A9BD62E6173E0B9A8CBC1E01F8BDC3F2103E032477BE524911BEB39DE1BD7CA5B83EBA17CEBD72ED1FBD022802BECC29243E6ECD113EAC0A99BE9E5D3DBE738C9ABEBEA328BE6343D6BD0BAC97BE9ED05A3E59ECDEBDF53A943D3C0A3B3DA0A0E53DE68E933E1D7A55BD71A9A83E220D15BE3F304E3EEA3F52BD24D2E2BEBDE8D3BD95F363BD64534A3D2FEF623D918FD0BBBC4815BE559AF1BC1DD501BFC26CB23EF667CB3D835DDC3EFEC34CBD44DD1EBE9CC829BD111C11BEAEDC663EB0AE06BE9B3A25BEC82162BD698524BEE5D501BEAD29633E9FB352BE0803E33D2D071CBE9F5AC73CA27BFE3E54E388BDC03C28BDA0D8CC3CC6F333BE6D779DBE7F00B13CE923C2BCC5CDD2BDD06B3CBD2C8D18BE54A9A8BD16A790BEFA23663DF0C70E3E3B9B98BED936DFBD6C8AD23E48028E3DAACE97BEE79E6E3BB9202B3E275E863E79B4643B97AB77BD4423C8BD2480A5BC8C5DEABE008EA8BDF06854BE114CC0BD3B84EA3C429C843EE17C193807B281BD68011DBEDF183BBE174FDA3EAB7C623DDE5D733ED54CF9BDD08015BEDED95EBC526B65BEC5D0053E4547303F027916BE2FCA69BE9A5797BE6D7674BDE2FBB6BE8BD2A5BE",
      torch_tensor_24_torch.float32_11: "0x04000000EDD16ABE3CFE7CBE2C9A8F3D075B413DE0852B3D2E8C90BEF21DA23D736336BEA4DF93BE02108E3D676366BC86D266BE1AA4D53B324D043E763993BE8D7728BC006A773EB95B843E7A04FDBD7F8EE5BD0E8A21BEED6D6ABEFC1615BEE6C6483E",
      torch_tensor_24_torch.float32_10: "0x04000000C0F60A3F4DCF173FCAB1193F9A98B13F17B1313F72FFA33FD5164D3F3542A63F7AEF7A3FFD81573FC046AD3FC41CBE3F26EE4B3F3E66AE3F5FA7173F9BBE1E3F701C813F2EF4B53F56F6823F3AD4AF3F0644A63F6C06A83F4C57963F855C043F",
      torch_tensor_24_torch.float32_9: "0x0400000047C691BD294494BECA41623EE750773E524992BD002F973B0CF450BE9D82433EE47B7EBE79D7653E15EBD03DA7A4823E4CFB1FBE6DA7AABC340E0CBBBCEEE33DB0F9A03DFD0C8B3D48DC983ECAD2993DEFD034BE7EBF12BEC4FB2E3ED54B8F3E",
      torch_tensor_24_40_torch.float32: "0x040000002C3E00BD011B983DB8B49A3B8A6FBA3E57094ABEB309DBBEC1FAE83DB017933C056AEF3CC6A56CBDBB91C0BD42778C3EC8E17C3E7C2B1EBDB3903ABCB168DB3C6493953EE1388D3E35F3D0BDF6EC313D070D98BD1F4A8ABD4087D4BC551838BD37709EBD25715D3DD0F0543D42C08FBD81AB9A3D639694BE8463443A050F993E4B5C993D76974FBE3B3FE33D48B761BE1AC67EBD7CC302BED00129BC28441F3DAF759C3E6590323D2B79FE3DEFB2A83DF0AFC73DADB8C83DB69AD83D9D33D13DD9ED3FBED1FC1A3DBFA584BE8A702B3EB2C03E3E769EDB3DF7FEEDBD2D89853A7B2CB7BE953675BE6ABA7A3E176C7F3D3C37843EA6781EBEEC11193E591F30BD6B6558BE84EBB73EA6648ABD33D24CBEE338EF3CF2F80C3D81781ABE6ED291BD1A078CBC68FC603D5E942C3ED1CFB13DC144B0BDB4CEB4BDF83791BEAF538A3DB824803E061825BE3AC54ABE15B296BCF27D323E7B6FAFBECC218B3EE1C525BE4CDA503C5BFE1CBE02D7F8BD2D3252BED5A3083D71BB71BE232113BE984992BD7633563DC09DA83D53D4093E2D3181BE91D12EBDD4CD213EFA2EC33D6B30573DC9F9DEBD625EBC3DD8E73DBE984089BB1A15853DB194B13E73CB89BDB8C856BE647021BEE7360F3C9BFB493E0AA80E3D64A5BEBE7F4B43BC0445DFBDF14972BE5F9AF73BEC6A613E9D6EDC3D340A81BDCDB9893D076B693D32A25B3E99BEABBD9ECD9DBE728592BC35D03DBE48D5A2BC3B8C5C3BB4858DBD653E7A3EABB8233E23B3FABDF08644BD96D6A9BDF8D14DBDCA30873D231EA0BD302651BEB9A25D3C86D9503E0E56D6BDF7DF8A3E0718DD3D9C9C613ED63797BDF6D6183E1096A0BD29B8383EB64FEBBD5CFD71BDAA94E43D4CFC0BBC8306E1BC21CB973CB2C8C63D0B0B833DECE2343DCFDA1D3E85594C3E39180D3EFAD283BEAE56503DC360253E1C04943ECEE137BDC16C743DFFA8BB3E46DF423D8703E9BD78831B3E89CA40BD6311BA3DABBB94BE310750BDF91698BEA894EC3D7C3A1BBD6564B63E36B0413D9EEB6C3E29E2D03C506547BEE1E52EBEEE9722BB7B6F0C3E4CEAD13CA28477BEDCEA5D3D05C975BD497D1DBE864C4EBDDA076F3E53919B3E99DF20BE4CA7F13E2C9E403EEF0F1A3D9FDAB9BD17A9ED3BEFAB22BE785A7DBE9C41213E7615053E78BD5B3E991A853EF78A353D09C56DBDE1C50B3C452222BDB7B5B03E75E03DBE9E4993BC0D8504BEBB2F4ABE9E15013E3B5C663E55B206BC62AA88BD8967B13DB1258ABE20B92C3EDA38633E1D54E7BDA48234BE909F2E3EADA286BD0E7D923D3D4A2D3E9F87153DDF43D23DF14CE1BB7525933DC587A5BE7FDCBB3CB879C8BDBAC45DBEED23A33E6C0D0B3E8197803CFB67583D76BB00BE6A22573EE5E6973D95B3303ED08EC0BDFEEEA83D0B384FBE7C14B4BCD3457EBEF19F08BE356D4E3EAF0D8F3D9EFD6ABE66EAF0BDFCAB39BE43A34ABDC767013DAEED453E726067BEA9E0C1BE537961BE23AB6ABD7984A0BE8908EEBD994D613D3A5CBCBEC83845BD029AB93D3ACD31BDC850B93D175D0DBD48BB863D887D4C3D8F23073E4727A53DB40B703E234A1C3D6A1947BD7868FA3DFE22AABC0536A8BEFD55243E51A1D83C5709233EE5B6933EFF15F9BD25EC63BD3120083EA5FAFE3DA915E1BDDA99483E567425BEDF7CC13DE1B5D4BD863E0A3CE1724D3EAB0D8EBD3743673D6863DCBC83359EBC8C0447BEDEF7EA3D2BE1BE3D50E215BB59F65C3E3897CC3D0F076F3E0A52B03D1F58A73B4C1FCA3D8FF1463E63DBF5BCBB3D9BBDF51D6CBD132E153E84130C3E43EE72BE8FB0763E700C88BEC2BF22BE4E3F4FBD2797EBBDADCF49BE9369283DE169433E823026BDD246903DC509B73E7FB4103EE8A8AA3D1FB2263B9A2796BCE9E4453E17C0F0BCE3ABEA3DEE1287BCABBB153D16AA3A3E67E448BD7FE3563D1E64863E0080893B78D921BD397388BD86D1D0BDF4BB0D3E6F7AB83D8CD9EEBD60F3A8BB1041A8BE770F783C92B8033DA0DE6DBDEB8445BD41E6083ECE0F683E109A313E4EB2253D9069B4BDC2231A3AAFE0513DD1AEE03DFA5C8E3EDA87113E58FC11BE2A9C59BD231EAABEDBD7FD3D2F5D433EDCDF1CBE651F4C3EA8120FBDC932CBBD40AFBDBBB5BBD43C4505493EAA63153C728CD63D9DBF7B3DDAE4523E343C13BD21CDE23DBACF1A3D9F7AD83D503CB0BC19B799BCE1D1403D539D0CBE9B4DD8BD2DEA2EBEFC127C3EA38E1A3DC74E203E45118B3DA3DF1CBEF778E23D7CE057BE9842A03DA08475BD0D033C3ED8DC58BE68DB96BE91A6A0BB106925BD228251BEF96EFEBB99945FBE7297B83DA8F55BBE5EF8203DB66B9FBDF719FFBD853E3BBE90B0943D0CD5183E22DC8C3DD50B6A3E6D669ABC838AFBBCCE2D4CBDEE977DBC2168D0BB84DE8B3DCA21BEBDE895413B6020903DF97E3D3EB7C096BDA4964CBD9431C2BD79A7083E961CA13EAE5DA73C6725113D81C6743D85A9BBBD457E683EAEF5BBBDE1247C3D1F34003EBD7B69BE282766BE87C20CBE4D35CE3D444FBBBD69E7D3BD56383FBD74561EBEA915233EE3B76BBE1BA6A6BE662494BD6BB10D3E5510C6BBF512CC3D4C85D0BD5B4CAF3C468D253E729BCA3DC0BF97BCF509583D5E64D23CD5DAE2BD9753613EE46C1C3E4981AF3D58BC263D20185EBE8EAF85BE493B30BE88F45CBDA9E7A13EC9F617BD92550CBE1D28D0BDF36E6D3E919D8ABD1E1D34BEFB77E1BCBA0BB13CDB291E3E81EC91BD23C3893E1F0DC33D09EA493E22494FBEBCDA19BE338195B8778ECABDD9462DBD14A551BECDF293BD8004D73ACCC096BD8AA212BE87CCAE3D0CD9A6BC8EA585BD82F24A3D2AA936BE51F501BE4A13313E96FD16BE985A2CBED1AE373EC0F1AC3DFE3473BEF928C4BDD1C550BEE59903BE1CF8ED3D36380FBD195E283ECF3C3A3E0FC7163D6EAD5D3DE47C5EBDE015B1BDCE36A33D034F2D3C0FB02CBEBED66E3D189C483D81A92EBE4089333DAD67F7BD03A8CF3DEF9A373E33D2373B307637BE4297CB3DF60A70BE252C003E1CD985BCBB0B4B3BE0E9073E69DA4BBEF6716FBDE37D563EE683AB3DC8D165BEBCB14A3DC332C3BD775CC53C4DA20B3D1A4FD83DD35AF73C27B5993D8EB85BBE630124BD168722BD40A4A63E645F843D79C1E23C1E778DBE97F133BEBC653B3E5738763D59CDC7BCDE9E1DBE91DF40BE7C446C3D99EE1CBE7D8B4B3DFE0C4F3CF1A4ACBDCCDD963D466442BDE64D053E6964913E05078F3E753326BE94666CBDB3FE50BD9ADEB33DC9C1343E173D71BDE3EB883E7B2211B9D34AB73C01BC3FBD88F3BA3D71CC133E7D6921BE277906BF43B9FABD5E6099BE10E6C2BD605A33BD5DCF00BF1FAAEFBB3478173E3D6E16BC85DA27BEFDF4213E95F13A3D804AB5BC0218A03D45F9AF3D879B64BC8D94E9BDCFC4353E36E9823E27A268BB5E841BBE059DBCBEC658133D5D452F3EA6E2083E256510BE1B6EAF3DFDA4FA3DDC820CBC0A8AE4BD471D00BE8339DDBD0A2D803E38CFFB3DAF10773E9F6ACD3DF9CB8B3EE678A63E8129ACBD0EE1B93DB0260ABE844B8A3D307986BD76C0C03E9F3F6C3E5A9EE73A1B6C62BEE904EFBD795B423E54FA413CBBBC303E0310C53D41E2B8BE139183BE2E2A0BBE5911633EA903283D491316BE05CE3CBEA309683E9AB416BEDB01A2BD55E2A23B5D21AEBE93FB8BBEC0AE01BE546373BEA32EADBDD1CB0A3EA6F2A33D0301CA3DE89D1C3EDC7AF7BD2F8D11BE3D80C4BD00BE22BD621796BE32B92CBE3B8A99BD23D0253E7E2D6F3D52ED0F3EA228303E0B54C13BF9F8A23D35481DBEA9778DBE1E1DB23E3BE1503EA393053EF485B5BE2CFDAEBC98B493BE497FCC3DDF9D5DBED3C8743E0F4DF5BD49FF85BD1551183EFBECBC3D841F0E3ED8853D3E56F9243E5744D1BB195C16BE6F690C3E7BAA8E3E556E1D3E6C97EA3DF21011BE1C5DD23DBF117FBDF80BB63DC079CB3C735C853D72CF86BDCD4F05BEB4802C3D9809863DAC41A23DE96C0CBD52B8313D6CEA76BDB155373E7E30EF3D9B30753EC0C44C3E79FDB73DB9A4B8BEFC0330BEE9CE51BEABC1EDBBE0D547BE4BD01E3D383BC3BD64D616BE62FA85BDEBFD08BEAD591CBEE2457CBCC07233BCB46994BAF1B5BF3D875BF6BD743A883EC51350BC7C3E70BEF13CB8BACE84333E3DD9763E815FA73CAB89CD3D5175E13D491F0ABC1EC07B3CDC034C3C2770823E007DB9BDBA7A07BE1454433B502F763DC6A57C3E626F4ABC7098223ECD9C40BEF111493D86C80E3DD1122D3D4A75B83E3966CBBD471218BE675F8DBEC73C483E1481613E0DA28C3D9DFD213E5CC3B43D1899163D69FB493CCFC3363D97CC813DACB0183EFAF891BDA234C5BE84690B3E5A8ADDBCAEDE73BE286693BE5C7DCFBD3A23A3BA2020603D8646A1BE7C2904BE7A2D90BC25E2BD3D7721AFBCD75511BE6D58DBBD1092A63D6D44933EE87F383E3B07A33DC41E013ED2F8513ECDBD563C7BDB9BBE72576A3E332EF1BBB4E91BBED095613E7CE7213EAC7609BE67A8633D44447DBE32A994BEF9929CBDD79442BE66922DBD4E792F3D853933BEB0B67EBDB7C69B3C132A373D5EB5743E8D353EBD55ABE03DFBBFF13C6059E4BD415015BD06F1DFBC2FA44FBD122F143E1D851ABE78BE7F3D81DA4DBEE593253EAB6209BE0CE2E6BDB76B173D0596AB3CED14063EC3F51B3DEF0A67BD8DB9E73C094FECBB473B893E4EDFBEBDBB6B1C3EABD35D3D5B8C9EBC77A8473D8492CA3C273A94BD5B85A1BD639199BD8D19253ED1B8B23E66DC943DD071C23B64E3FD3C2BD5A1BEC87DB0BEE24DA83C4172993D95F2B6BD41B714BD21DB7E3E1CBE78BE71D4703D454984BD3A662F3DAF5E6ABEC62B093EFED2C43984B715BE02D2C3BDE781A13EC7035CBEC0FC17BDC689A4BD8C3677BD67B11B3D7513C43DEFAD403DF9F096BE5DFD1C3E50D4C5BDB75E4FBD1595843C7E7D913E6211293E981188BC62A53D3E543682BE04F4973E32DF273E37991FBE8D747D3D8EF976BCA4A7353D28748D3EFBEE983E5EDCCA3EBC074F3E159C453C7BEAAE3D3187B1BB527A343E2BDE8C3E82107E3E3310B83D01CCCBBC155C373D83BE6EBD0DC2853E356936BD17215F3E2E1EEBBD387A6F3EB438BC3D725D573E72A2C0BD308DDB3D9BBDB73DD861C33D3FFD51BD26A5A73E6F96313E4B2CF43DB5655C3EDF4AC53D8B7253BD17793DBE9249E1BDC6E9B83DB9A98BBC9A14593EF75001BEA0E5C0BC9920173EEFA25EBE4322B2BC190CC43D1449D13C78BE53BEB9B8CBBD6C21B1B9214DE13D59D501BE7FE1A2BDB7E092BEEE5D473EBBB878BD34D609BE4D879D3E8B2EF3BDC0FD08BE8F071FBDDA7D06BF3BEA61BE086D11BDF611533EE4B2BC3D54F5EC3CC6F01BBE17EAEEBD28099ABEE0D2263988170D3E71AF9A3D938ABABD",
      torch_tensor_40_torch.float32: "0x0400000045AD343E86A381BEA7E6033D8A76343E78643C3E9A1190BEAF7E863E4065253C3499FA3C471E913CB41E953B599538BE31E8853E7261C03DB1C957BE916F6BBEB92F2C3E5DE8713EFDCC5C3D3273863E6DA2CABC273BF1BD6A570D3E679816BBF0CD153D547CC13C318E673ED4800F3E608D213E9A2D0A3D9485B4BD0DE855BE20A91CBD103088BE37332DBE4A4196BDDD34653E949098BEE248343EFFE33BBE",
      torch_tensor_40_24_torch.float32: "0x04000000B2481A3E136E9D3DD5B78BBC7E7D603D310A67BE12AF823D01338ABE8D80C63E87DDAB3D1B3415BEA82204BE09BCE2BE0128C43D2B66503ECC76673D41AB22BD42F0F73D447B17BD57E600BED7FDF4BD7F7DC23DB24A36BE04B082BE527CD83D3D1F863D12509E3D3A881C3EEE1297BE13A9243A33C90EBE38ABD03D60F427BEA719113ECC1B7E3E18C9593E14C7053E49A7AABCE4B2483E46C403BE1CE2A13E29DA553D48C482BE5110D43D286789BE28EF2D3DACDCBF3DC2BDD7BC8D79213E55D9973E355108BD2296EFBDA82D0DBE00FC0DBECE62303E0316223E9C3C50BE5CCA313D4654093F569643BEE502BCBCBEFFC83E6826463E0F6E47BEE1A18C3ED4740E3CFF72B63E2E1808BD735C97BB9585663D002B8EBD6581BC3A178C7CBEE47769BE85E359BCE04871BE8EC6C0BD82B7C6BC30677C3E3F1A8FBEBCDB993E88744DBE0BC3A6BE0AB823BDB79842BE6C618BBE3E451C3E3316333EE7C72BBED6C730BE69C0003E95E91ABDDC789F3EDDF62ABC9009EFBDEC67613AA2357E3D22C7A03D42822F3E1204953E63E971BE8404233D9C6CC3BDCB1B0FBD85EDA5BEF6FBAFBED1B38CBE05F46CBD33A29F3EFA8A00BCE64FD5BCCDCDF4BCD60DAF3E38C125BE6F7CDABDBB1390BE07ACB5BEB565343D2891B83DC83AE0BD5A7629BDF742B53DBD41BFBD6FF0943DD238A6BDEEA003BE9493063EAF1E393E0B92023D7888843E7FCFDA3CDF627CBD67C807BD9CB67ABD084BAEBD311485BEBE5DE5BD23FA44BE0F4A963ED08F373DEAC864BEC7A9A0BD606546BD866ACC3C2FA0A73DDD0A25BE06A6213E3BED253E51CF1FBE261BAC3E9096113E7F3FDBBDD7DF1ABE919C123B225C133FEF4FC63E699F203C20EA143EB3F5873ED95A6FBD9FCD503DA3F58E3E4B8F423E11A797BE755D13BD8CE7663EE9C5F03CCEFC903E9BD2883C3A4B3DBEE4F5B5BEC7F36F3E4203243ECF9206BE73033ABE618DD9BC57E1693DF4D7C9BDFB912EBD3C488EBDAE7C403E6CE1DE3E47211B3E33A83ABD0ACF52BE2E9D79BDC5C14CBD68EF4F3E8ECD1A3E381EC13D4EA94EBBE809473D5BFE0C3E57FFAEBEF74C17BE3C6FA53CFBEF283C8F47203E863368BE823B95BD71590F3ED2B9A3BDCED3ABBC8EEC66BD026CFF3C521E2EBEBF72473EB46BA6BEB0F4AD3DD22B2FBE1E09C7BD06D4FEBC67A49EBC6F9F41BE0A6203BE5E947B3E2F0CF6BD5B4B633DD006DD3D92581E3E70C2C83D322456BE0192183F71D5AC3E47C05BBD7BA1C6BE0795523ED1B7FABEF0BC03BE4286CDBEB5C2DE3D83191FBEE30DA4BD754ECBBE1D0EE73D19F1A13EC2DA9E3B0E6B633ECFCC56BED908BE3E55F5803E1B23E3BD6C2F973E5647D23EDD26E83DA47DC83D62041CBE1FD4863EA17DBC3E7A83A339DF5181BD27803DBED23F7D3E8F6BBABD22968B3ECD4E9D3C40DE9EBD390EA2BCD1E37ABD245DEA3EBC320A3EA45ACABD33C6613E6FDB62BE155B9DBE4223163E4BF3853EF0FE753EA86BA9BD62C1C83E11A836BEC976C5BD0741803DCDB4D53E730392BECC7534BE7C9FE73DB8EB9DBE67F275BC46ABA0BC2A02DA3D1512793E0C813D3EE14C9CBE52F93CBE4F33B4BD9A301B3D9007713E9FF65B3E1D348D3D9341053EDDF6BA3D571F8C3ECD667EBBB4E8583E0368C43EA6B1A3BDA1F926BE81EDB53DD5A6433DF38503BDA2DB023E91FBD6BDA85F03BE39FBC0BDA09F77BDF43E17BEC6B6743EF25189BE32ED8BBD5306F1BDD2BE5EBE456D843E323A123E989E7C3EB42911BEA8ED943D62B581BE9C1D1E3FE7A21ABE8763603E37A8833D778F073EA6E1333E0089A2BE8960B0BE111DB2BEFC835EBCBF556BBD1EB683BEA35B6EBE405A113EFE6A9139E246663DE60D4D3E75A173BDE2CD60BE117F5B3D869B60BDECD7163E5F00E4BD843727BE2EB2AEBBEC2A3EBC4E2B803D65BE023DE6C486BEBDDB4BBC8E8DA63EBD032FBEB2EF8A3E095D5D3E4E32DD3E0B05083E0F13033BAD22CE3DD9BBCD3D012BB73D93A421BEB937313E51155EBE5B689F3E8153C2BE01BB453E60E447BEA620893DF1E49FBE07588F3EB5D8ABBDBC69D23E9ED89E3E7DEEB73D10544CBEBD7B6DBE6CE000BEF672FF3C7DF7B23CDBBAD43E1532803EFDD7673D13153B3C63820D3EBC1809BEA19C533EE6FFD53EF0BBFE3D5334DBBDF8D78C3DE41B98BD492DAA3E67153F3D577EDEBDE03B3F3D5E52D7BDC2CF963E760314BFF3FD99BC43F3F03DFA4EC3BE4FA31EBD7F92063E82E105BEACEBBD3DE39408BED8EB293E5F25B03D42488F3B48456DBEC5FDEC3D9DE273BE574819BE70C04D3D0D76B33D99C9C13C22E25FBDB55446BD28EA4D3D1AF8233E303493BE9A2220BECDC2A4BE0264E7BD2E1F2EBE703F053EEEF717BC5B9331BDFAECA23D53BD4D3EB7E8C03DD6CC073F85356BBD79C20BBEA21294BC274C47BECC1B203E95ABB4BEE86C05BF3D00BDBBC0FE0E3E5343D83E9FDD8EBD1FD855BEB0942FBD211BBC3CA7C2F4BE8780A2BDD32FF1BCBF13D73E100CD7BEC838473D56612A3EBAEF7ABD4BD99F3EA7A60B3E0F171EBE7A003EBDE01D9E3EC10AA13E98D1FEBCA1F41FBE22D1953C280C773CE0B7A0BE7D88C2BEEADB0BBE6C15AEBEC277A0BEC0DC41BE5E36363E894DD7BC79FF3BBEF35A3EBE4C6BA7BEBDA183BE94C14DBE7C0F03BAEC12133E4FB6033ED7E3273E7C4954BE3CB023BDA5C689BD83CCB7BD6DA3293E8386E2BEAC3C39BEA6BA953D8969C6BD8AF1CCBD4EB0013E66EE083E019CDF3D43B2163EB6E6AEBEE84ADDBC8E07E33D95A0963E74CA873E971004BE959D813E771279BC39DF073DFDB5693E9D66993BA3A07EBD7EAC883D6F60603EDB87883D2B035ABD411DDB3E45548C3DEBF9663EB7F632BE03ACECBD896A823D65DD053E2F51D43EC59DB33E86BE8A3E7C40473EF546B8BDD4C7B1BDAD889EBDD1D0E93D7A97B1BE8AF4293D5BB6AC3DD120E93CF5EA14BEABF277BEAD2153BEFD2250BD44D8CB3D8CE811BC6C3D0CBEA8F9323D463936BE6BE8513D9F9D4A3E07D3C5BDC99CBC3D6092A4BE6AB4C13EF51392BDD9E0333ECE09A1BE835BF63D8DB4BC3C1B61723EDD50CBBD08E6053DBBF21FBE3E74F63E31A879BEF448D23CB0C26E3DE6B315BFC81C1DBEA45675BE78B7C13E82ECE33D0A9E073E791E58BEB93DCBBEB4ACAF3DBCE988BD35CBE83E2923543E285C593EF0D52ABE51D371BEF519413B7FC2B63D72E9103E7017EB3C2885CBBE2C640DBF8E079EBEAE543DBE2C619F3DB2C540BE85A80DBE6F6D3F3E7BE8833CED836B3D5B84E4BD763ECC3D2BE9C9BC5D54E1BE92FA7ABEAF5D53BE4A30493E53ECC3BD454B55BE838B283DE887103C6390B73DADAEBCBED4549D3ECD8722BD25EE37BE9DA8F9BDBA3B2BBDC088BFBE9F4AA9BDF9100A3D36D6973E129765BE69312DBD343BD6BDDE66E3BE7AF740BE80C38BBE31A9FBBDF2D0013ECC2143BE7762D63E5906873E03C893BE3AC291BD7F37DBBEA35B813D25A9273C79B7A9BE860F1E3DF586BDBCDDD898BDB1C37F3EA48D603E2AE5EF3D9B0BD33ED01237BD6E387E3EEB39EEBDA7907B3D1B1345BE880775BE49D29BBD19248D3EFD23DB3DE825A63E55B473BD1A7C2A3E7FCE0BBE3EF1E03D6BE7AB3EAD7D81BE3AA6773D5ED071BD04DCDD3EAEAB67BEB6E390BDFDB340BE680454BE7215F03EA0B46FBECEC6B73C4E42C4BDC78D8E3B4E322FBC4726893E22165B3EDD4DAA3E8114913DD2D9D43DC15D093E1429F2BD5CEB8CBE8328A5BD3FAEA2BEB4E106BFFD32893D2A483E3E51B2CD3C5E0CC43D5F380BBE31D9483E3F0CE23DFB299E3E40A07D3E9FB45E3E9838B8BDAF7AFCBD5D8C9DBD7DCFB03E4004E6BDFFEDB4BE6B0FC7BE1C2E9B3E645E183E0B7CD53D4458733C97A267BE8DAE34BD90F099BE62B8993E2D7B2E3EDF4024BE996DBB3ECF0370BE55D4F53CE651113E93B222BE1CE7013E66EBE2BD57634A3E8D6E913C86E4833E39739DBE8039D23E70E56ABEF47215BEA0E773BE188A55BD4ECA1ABEC43B40BB836F3EBE5CFC503D5E1D9EBEEE2F193EC88919BE8A2E88BE79D5B03ED7DF1A3E18A0D83D1D4003BF1FBA47BE647081BDE993913EFE102C3E50D6B33D20DC4EBDAC2A90BCFF65093D26DB563EB766A8BE9F226F3D219090BEF6E9EEBEE93B45BE31A8363DB0A2A83EC6345DBEA01259BEBC2C3D3E13848F3D5496D83BEAC7173D7EE567BE2AF2A4BDE21B7FBD9515D8BD0572713E9350A5BE762C233B0D237E3D7E6DB4BECA52693EEB5ACB3D8983B73D40B7513C8DB415BE6895B6BE5185BA3D437FAD3DE0B638BE0D68B7BD620545BE3F008A3D0AEC56BEED710BBEB443F93E6AA713BE4890B33CAF1A76BDC76B7F3EABA07A3E43D8DE3DE422A4BD5841B73D69AE4E3EF29006BE442855BEA2998EBC529137BE2374D8BD65FF223CD0EDEF3E210299BE069837BE9ACDB5BD0371FA3CB531E6BD37EDA7BE63E2203E2F1537BE537782BE77481BBCE2030ABE6B0D1CBE513D843DB168B5BDCBF8F33CF014DFBD66836FBE97305ABCB424F6BE3E4691BECC68BE3C33C93E3DB25B193C156004BFD66BF6BE7A7134BECC4B7A3DEF210EBE2C09923D2C228DBD60E8343E63AE5BBEB4AC43BE852B863C6D6C483DA9591E3E0ECA803D43BB553D9CE817BD7DF6633EFBB9AC3DB981513E3E6B0D3EAFA7243C961D0C3EB92225BE82C64DBEFE09C73D4E480E3CC73214BD286A963D021BBABE03ACA53DB865D3BDD150C9BB3CEA8B3D9052683EF21EEB3E590F8C3D25ACADBD03D0773DE3AA923CD547673E42E7143C3404193EB2AF203EC0192E3EC984343E4C4F933E9B9B073F0AE1DCBD4683D13DB933B03DA6FEE7BE8D86233E52EF8E3ED526893EEDCA013EC5D3873DEFA938BE21A811BE865775BDCB742F3E6B8A493E601969BDC6748E3EE93C63BECB16DFBE66BEAD3D533E773E53CC98BE4F1BA43DDC6362BED94F0FBE5CC83B3EC1E79FBE824D22BE95A41EBE4286BB3C7E5ABFBD29737F3D842CBEBEF84AAE3B192C493D23FD77BE2DE75BBEA0A5293EF0D9463E87A752BEA956A9BDB147E7BE63F1283EFC11B4BE2DE338BE64E6603E9CFB713EFB6E21BDC2678ABEC49607BFDBA6903DC7371C3DB05CF6BDBA5B1EBEB07711BCDA24C93C96D1C33D8A0D2FBEE1DE98BD2A91A93E0C38113FDD1CBF3E6B553CBDB40A69BDAFBE3F3EF395DD3D1577A13D4AF7813DE2F3763E1BA9923EF9A46F3DDA763EBBF9F11CBE7B81283D847C8CBE219A083EC923173E1084D4BB4EBB6BBB8C2A483EC11D0DBF0E9CD83CACC77D3EE914DB3D87E524BF602EAC3DE8BD8F3D0EFEB73D7BDD15BE2B87FF3EB91D87BEF83195BD7CE75FBE5E00223ED154553EA64EEFBE8EEB833E26FA083E35CBE6BD10CE9CBE435FBDBEA62C29BE71DBF1BD962E1FBB",
      torch_tensor_24_torch.float32_8: "0x0400000084574BBE0D18E2BC4D54B13CACB7393EFA8677BD072520BE6DB194BE41B54DBCB733803E899E8EBE172477BD77EC6F3E8406873E36514ABEA3DE85BEC46A983E4B5413BE2F55A83D6A6698BE7CC60C3ECD690BBBB7EF68BDB9D918BE059B053E",
      torch_tensor_24_torch.float32_7: "0x0400000077F4413FEEA6203F51BF743F5CA5303F3DF42F3F8D65093F6635AA3F4C73AE3F22746C3F0697A33F6D868E3F21EE313F7E236D3FA8C19B3F5C5D803FF86B793FF1C46C3FEC20AD3F75F1233FF61F853FB5382E3F786FA53FAF4B753FED7F343F",
      torch_tensor_24_torch.float32_6: "0x04000000F8E7383ED060ADBDF4305FBC2DAD433E497F8B3E9A591DBE7545983E5D5652BDF41D09BE34EBDBBA83CD703ED26C2FBE0DB82B3CD4CE30BEB41AF6BB1B8F563ECC0D18BE950C0ABE1C6EAA3D64A0103E9A49BCBCEF798DBD4D9D9BBC6CBFBA3D",
      torch_tensor_24_24_torch.float32_3: "0x0400000072A6993E39BA1B3BED3E773D9BCDD8BA54BCECBCB9E4D0BE72FE32BE4D3E373E44ED903E79C58D3EF22C96BD46C4ACBE1FF1213E43E509BE80730D3E4CFD023E9AB88F3E53A42A3E821673BEBDDA1A3EEA5B913EA66351BE2D7C09BB911FDC3E10C4F63D51C57BBCE76499BE8A442B3E27AFAA3D690126BD90DF823EC904F4BC9173013D9666D2BEAB6AF43C8AB4ECBD8C6419BE646454BE3E960EBEFEE1B13CB8741C3E14C16D3E788EBCBEB763153D5ECAEABD8F90A6BE9C2A053DE71704BEA4E513BD1A4CE43BC7A198BEF98F053E741D46BE9AC7B73D11D8483E7F34A13E5C42D2BEFA25163E5CBB18BE64CB25BE000805BEBA108C3B2346D8BEBCC041BEB1F08E3E7270BD3D0AC4C1BE13E5E83A364C3B3ED947C5BEEF37283E172133BBE48A2C3C4581B8BEF95ED3BDC4A7CFBD6A48B63D3E6535BAA07BEF3D374F03BDF426A8BD8CD5E1BD5874F0BC52D1033EC1211EBE81FF5C3EE55033BE47A022BFC237CE3D2A80BEBD8358FC3DDE48943CE091233ED5C43FBED0B0B5BE7FF25F3C0AC023BCDF6413BE60C9903DA0A9323DFA09F23D1B23DCBD7B498CBE51626D3EC9A9AFBD869B683DB2518FBE4F380ABF9AFC4B3E8F58B7BDEA4F39BE8436EABD3E08763D4FE5B43E0041043C8B6DA1BDD9EE153E9273AD3D06FBFABD198B0EBD581581BDA05652BECD4B813EDC1382BEC61583BE04FB063C654FDEBC8819EEBC60F8783C9B03C53D324DA9BEB1FA913DB35246BE31489CBE5602B2BDAE88A53D2E93CA3D284818BE56B904BCB170B5BE45BA06BE1A00813E0F92ABBEEB8B203EA9E3BD3DAB52A0BE2F6087BCEBDDE13E94C267BE52F5C53DEE408D3E5EB0BEBD5904803ED8F357BBC5A70ABE3AFE5EBD470F17BD4D305FBD2876D2BDD1C6D63DAB13403E33F55C3C1DAB26BCC193083D9375B33DCD7860BE8F39F4BCC5EB073E7B7608BEBA970B3D43E63FBE736CC03EFEE955BE9866193BFB353E3EE05EA2BEBBA5A0BDA3A56EBE10080CBE43C5D4BD3F196E3D98F511BED4FD0D3D6D4393BE8363053C97A37E3E18EF3F3EB0EAB1BDE41CC0BD8CBB51BC65CC733E424E163E8E1CCEBDF34E25BE1ECD013E9733A13D655C213E8830C93EC8346C3DA887A73DF6A8A8BC74458BBE2BA3CD3DE326993ED99D2ABEC4A852BE503D1BBE8F22BABD2F9BB13E63E1A93E5660E43D85878EBD7DC9043E403794BECC40593E6663153E753880BC59419EBEE98A893EDBF2C63DA60C8FBD2B2018BE2D95CEBDDBCEF6BE6BF7F4BCC447873E2BAC6CBEDA5B3CBD1867653E7936E33DF625E9BE41C1ADBE148A06BD98C408BEAE771DBEB45E653E5C82C03E6704BDBC7A19903E7CF989BE75254FBE7B69453EA016693E0F3504BE10A7E73D2EADF73E5D2418BE86BB303E6EE6F73C53F79DBEB3BCD7BD82F0333E8051DC3D5EF6113E88A8123FDA699A3E01A1203EA75A4EBEF45FC13D736992BEF44736BD4A55F33EDD209EBEEF3219BED4BABD3D4AB602BD898350BDE14277BE29EDF4BEFB0797BD8CC0F4BD21A68D3ECE0908BF2FAF0FBDE73FB3BD8B9CB4BD0E62C53D801129BD08DF0FBED3B0DBBE9D2CED3DAE4146BD671C61BE8E4D86BEA00C78BEB03F9CBD2E3CB33DB549753E72ADF83D1612F8BC7DA0103FB410CDBE4A38093E8CB1A1BE6665F4BD85CDAABB78E786BD2E6AB7BEC8799C3E913EA2BEC23D10BD85C10C3DA78E96BD7A240EBD11C68ABE31C1A83CB9AEAF3C563ACBBD04C125BEA8622CBCF0CF92BECA1C5B3C109E4E3EFFD484BE7B35893E5099053E440A8F3EB8BDA83DA281193E9243903D1EF31ABB869546BE4AB18DBD16613DBE57E062BEEB0F47BEF8E83E3E98B74BBE2A89E7BD344A9ABDD9CB2BBE94655ABEE53315BEB29324BE081B30BE0693293EBBB85C3E9A41F33C86275FBDA76596BEDC1B8ABC76CEFEBD290A5CBDA18E4E3D1F6D0FBE7C3A483E9E07B4BE750FE13D2A8E88BE24CBADBD14CDD8BD8CF489BE58C8A2BEA92C27BE02CE09BFB50414BDF93B7E3D1FB28ABD0828923AACD81DBD520F003D30134EBE388AD83D2B6FF83D80ED7C3E174A7BBB75CCD33D2C7AA33BFFFD1BBE16DA6BBDE4E58F3ED97733BE0353253DB7EAC23DE20E38BCB6F20E3E4800D93E1952BC3EEDF5A9BDFF720B3D453CECBCE937053ED9D45CBE24A2323D9AF924BEF48B11BD22F43CBD82EB9E3D17F7F0BD72042D3E6CE038BE1A8064BD7A16B8BDD3412BBE87E8E2BCBE7F95BD37B3063D44E400BECC4B183D9A27563C65FC53BE55D1E6BCDC6DDF3D7EB7703E13C729BCCB38943E7468DD3CE9715D3E1A1ECF3D22DE2D3E33170CBE6987233E8D6A15BEEA23C53D269CB7BDA89A19BD720749BEE9D8F83BA5245E3D569281BD283F553D18DC963D1728F4BEACF8C7BD8AB8293D5108693ED0706ABE3F03B53EC3577B3E5AF83C3EE3F1CABD4B1DD33EF93B7E3E9471143C0E03D53D0C32DE3DDFC89DBD4CCED0BBBA33BABEE34941BE048B98BE5445CBBE18C8063E0E190A3EBE61CCBEFFEA1B3EC442C3BDF21606BE130CF63C96E24CBD81C27EBE0054903D028DAE3D9CED01BE4780EA3EDE1089BE8545B13DFDE466BE25AF9CBEC69B723E1586CC3D575AEC3E0235A6BDF97CC1BD3667523EBDC5A53E7EA3E8BD6A1B3FBECF98583EA989B8BEC5165E3E18916DBEF042F53D3F1E883DD0C0B3BD1F99BE3B4BED2DBEBB2BA1BECC2F92BD0BE7213EEDC0453EFAF1C7BDE65E0FBE8595EE3D8C8827BDEDE6B0BD19EE4E3EFB91043D98F296BC394F50BE9C4CA5BDA986643E1BC19D3D81817B3E4FDFDA3D7E9897BEA7F8F03EE038C3BED4D9FE3DD618D53D69F12D3EBED53B3E3DF6B8BDEF852E3D022E963E7C1E6B3D8007D43E1F62D13DF23F55BC654D193D8AAD0B3E564CB1BDDB4F07BEC9489C3E3328CDBD90A0383EA34B95BD6A8C82BD96F3E8BDC433563D7ABF9C3D86DF03BEFCBF563DC32B20BEA5DB993E4AB1343E097286BAE0888ABE84D1F6BE6D1E3A3EC9F7A5BDDA4B6B3E2002C53EFED5D9BE46F1CC3EF859B23DDA34493ECF668EBEA8BC11BE359AD53DA2A9CEBC15FECB3D038960BD2DCF94BEF2AD143D909167BD11BC573B166B073E47D0A3BE5789A93B3A671DBEA013B83D5E0B68BEF837643DD1712CBD05E1B23DD6818DBCDBF481BEF8AA53BE52F0C33A79C353BE887991BDED913ABD1BAF87BDF8DD403D2C4B9EBE4F5297BE2823BA3E132DD2BEE73EA33D5ABF11BD1D68C7BD8D1CA93A8A88C43B882A97BEBAD77DBE",
      torch_tensor_24_torch.float32_5: "0x040000009FDCBFBD24B82FBE37ED27BDF08B80BE65828F3E1D58863D156695BDB52CD13DE1384F3E40AF08BD4183053E1EC08EBEDF677D3E0DB55A3EA505DBBD85CAF93D0550C13D85D08ABD9461993E0C01B53D21485FBEC7845D3DE8DAAEBD76F491BE",
      torch_tensor_24_24_torch.float32_2: "0x040000001A20AD3DDFE0233E38719B3C8848B43B59D534BE3DBF6BBE37DE5FBEA28B8ABE0589713E6B55B7BC57398FBEB3269A3E437EE73E4CB404BE09A0DFBD97D3423E6168223EB3023C3E0206743ED39616BE0312093D40E9473E3D729E3CC67B8FBD9B0D09BDB4CEA9BE3351883EDCE9D33EAB7D9ABD43B802BD23BE36BE21B3673DD6B63ABE84AD4ABEE166D2BD1688FD3D92EC71BE97AD3B3E924D8E3E8C80BBBE549B04BE732E24BD5A54F93CDEF1BCBE8E51ED3D46E5973DD1E616BE142AABBD967B54BE9C48883E842C9EBE726EB0BD2FCC233DDAA804BF41618EBEB4C7F43E9CA0ECBDFD412BBE5B9C8FBEDBD38F3ECC6C1ABED52AD3BC39761BBE806ADEBD958CDBBD5E8CED3D702115BF8C1067BE2E2E553DAA5A223D7A51C5BD701258BE00FCE63D9193D7BD4254CABEA52A023E1CDDE23E99FBA1BE039B113EDBB3AEBDF2E4F23E7B248A3EA408EE3DAA481C3E62BBE83ED69DFABD9221F03DED168EBB5CE7F0BD9238F83D116F3DBE45EBD93EEACAA2BCED4D2D3E75877A3E5BD7A93D7C2ED1BCBA79E4BD1944A23D0A6C393EC4A53F3EAB079CBEDFB791BD576A223E5E27A4BC4E5CDABD1739D53D7F14903DBC0EA4BD1ADC1A3E06C91DBED68BB03D807B063EF0ACBEBCE542643E82F939BEC3F4A43ED7331B3EFBAF5BBDF0899EBEE524EEBDF659BC3D13424C3E45DA8D3E9F22FEBDD90B82BE3CCC1A3E3FE2143E621DA33EC068313EA91E093E882C453E34C179BE6562BE3C29382C3BB996A53DFE8D083C011D5E3D3F991F3E5205AA3E7411683DDB7159BEBD34A2BEF01284BE413C7B3EA1A00E3EF10ADC3BA1330FBEC7FCFCBE455A683D4099A0BD2BE0843D35DD4CBECF1330BE9551303E557048BEC13AAB3DA7FB05BEFA0F053DF40E2F3E55712ABD3FF00B3E51A4373D38786EBEE73842BECF87233EE1A2503EF0C1B9BEAE1D013F09BD8DBC1C3FA0BE4EBF1E3EC9989F3DB613A43CD103C63E08EEF8BD004F29BD4C8E9E3C419CAB3E0FCC063E7A6BC4BEF414BBBDC4B49DBDBEE8043E673D643C94400D3C1FEC98BDA075B83D76256B3E8DD8CDBDC99614BCF7ECEA3D6284CFBC912025BD79F4913EED88B4BDF99CB1BD322718BEC6555A3E557D47BDAC2B643E9D62CDBCD5141B3DDF3EE13C699A263E7698763D0F6E013FF66183BEB7EA8DBDB4B50E3EA01EDB3D68BFA9BECEF2483D1E1A3D3D1D50853B6C8C69BE624C68BE38C6ABBE20A8B23EF5B0AFBD38EF82BD560E07BEF82413BDCBE7BB3D5A11323D1A09723E353784BEF139B7BDAB1E0DBCAEA1043EF35D6D3DF4CFBFBDF11538BD0E4CDE3D95DFCE3D0D6F9DBEDE7F29BEC0BA25BD204641BE4A55AD3EFF3A843E0CE47ABE9FFC953E15EA563D100F513EF0E1843B5B7685BEF0BD30BE9E63AEBE2E1DC43D8EF092BE42F4A9BD121ACABCE6757A3D885867BEB4756BBE1F37CBBDA3FC8B3E9D7D153D26B2EDBE997B883E01C1953DADA4F93D277DA13D36E1C7BE8DEE01BD54BB43BDE838B03C9A0DE33CAAC7143E17444C3E2F28E03DC212BA3E8AF1ECBD087592BE18A7B33D8FB015BE13B780BBC2EF4E3EA997A2BE6B33973EC042B53D28031E3EB6CD2DBE7A3C38BE8CB8B83C2A526ABE29C64BBE9B3625BE775BE5BD42F2AEBE75B062BE74EAB1BE234DA8BEBC76633E330A3BBD0D2A4BBD8EE9B03D37D9A73C243AA1BE0602A23E6CD8893BBBC340BE97AA3DBDBB4611BED8B6463EA3EF173E6B7651BED6A7A2BD0ADA5FBEA3EBD03D9FA5333E9372AD3E6E80A8BE7B6F1E3E3EF90FBEF35277BD4E8E93BD46CBBB3D76ED8D3E4060E93EB39A043DE9ACF03C51BA5D3EEBAEC2BE45A4D03D8CF321BD0C409ABC6AF5253E453491BEEC701D3E63F5693E2852B83DD8DA8E3E0BCD3A3EC0D9963EE7D3C83CE83C053E10B4EF3B3C568E3D2A0CDEBE3552B03DECFCD9BDBD7DA13E9F4E8CBE0F15213E95A0E0BEF0F5F6BD42CED7BAC1C374BED88F4BBE463CAEBE1662903C3679073DCEF317BEAEBABCBCA02925BD0DC1903D889BDD3D5EC8BB3DB56AF1BDC3EA36BD3B3B403E73AB7A3EF983723D290979BD6871C7BE137E1C3D20448A3D57C5473EA411CD3D7D24173EE1038BBB4C4A1CBE464B863DF5AB06BE2D1960BDBF3685BECB65093CB038053EB91C52BEA25DDE3E0BBBABBD5C3E2DBEE2DC813E5B96F43DBCB0853ED437823DFFF07A3D70F702BE68DFE93E770F89BEBFB6A1BE0077E8BDFE00433D6772B7BDBDBF46BD420B063EDE4B863EB2A69F3EA175DDBE1E190F3E610EF13D41080FBE3FB578BDA80F153E5B7668BE7DF337BE547203BDBF28863D8794EBBD0A7EF4BB7C30123ED53C033EC2F4FFBD99749EBE86979CBD6B9689BDB99159BE624C45BE85F903BEB46985BDB304333E3F959BBD137C20BDB04A95BD99A68EBECB6A6EBEAAE027BECFD4573EF1FC2DBC4BD88BBE45B13E3E08CA38BED210123C0A62C43C047637BEA471A5BED8F101BF0092C4BABC7FB8BDB3FE28BE277A3A3D247D353E7C1D3C3D70B924BD0B202C3FB6153FBE6254EFBC364D7F3E74ABA7BD7653813E0D4AAF3DCF19D43ED36507BF73E508BEE1B9143F515B20BE2334CCBE9F6683BD1A8520BED52586BD5B14D63DACB0CBBC82EFDBBD81C3823EFB4380BED10F163CAD666ABE6E5E673ADF458F3DAEBC3E3D9FDC313D9BE8B2BDE1618C3E6E87573E825E073E1118093E0275E03E104129BDBEC5403E8CA0C9BC685E8D3D4E94243E1C74153EBE7991BD4DE6063ECAD3D5BE5963733E042CA93EA50CEC3C318182BECC6DADBDA1D1F2BD57D5A5BD41DEEBBD2F4B863B3F5005BFC02537BE44E96C3EA144A7BD3B30DF3E50F6A73EA21C073E6B11653E2BECCEBD7E40DC3EC750C73E6E0CDABE2AEC4DBDE576023E841DF43D109AB73E31FF4C3DED0074BD9560943E071DF0BCB7C33ABE86D5A4BC63F4723DA780853D230A54BBE977923C5644CDBD71D09A3B3CC783BE5B2BDBBDCAD2853EB700CEBD97ED5A3E07C7E93E4D5566BE5227273F94A79B3EC3E68CBE9049C13CD8F9173E6C3CDB3D5EE6A23D05D1EC3C982992BDF3A0CFBED2E44FBE99FC413DD0318ABDD12B263E64CD9E3ECE46543EF2FDCABDFADC6D3EAEB04FBD7C2471BED69DAD3D0D8125BC68E6933D904DE3BD800D873DD7D5783EEFB8793D7BB1FB3D2A1D15BEDF21953E0C71D63E1CD15EBE8951BDBEBB55CE3CF7DAEC3DCCF3153D30FF38BECA477BBDF7334D3EF3DD293E2685F13DBE40C73D7D02D63D8941BCBD",
      torch_tensor_24_torch.float32_4: "0x0400000095FE32BE98EC773ECFA3FB3D2D1920BEA1C342BE87D060BDC6D6223EA0FE5DBEC545D2BD6A4B73BE27118EBED88C583EAD1DBEBD7E084B3E34D10F3EDD18E13DA5A875BEA09B13BD4231843EC447213D05CAF5BDEB33863EE490513D958250BE",
      torch_tensor_24_24_torch.float32_1: "0x0400000070A188BE9292EC3AC7EA403E057F413DD548213E8C0165BE2349083E07C0203E5D2A403E3EFE40BE04CBAB3BD8E39FBE81B88ABE8E837FBE2D0C8ABE989300BDF60D10BEB19C623CE58AE1BD63081DBC1685A6BDEDC02BBE37E643BED18DE4BD5FCB18BEDEED143E1C9286BD230DA1BE60E6DA3D2EFE443E3C81CD3D9066BF3CAE4B213E59F8C2BE9DEA12BDF006D13E03EA3EBEB58EF4BD7F53953EBB62363DFB856E3E83E95FBD711C0E3D3EF686BE72FD413F5FC1AC3D2E0045BEC73D903E3AFE71BD46C0FABB2EDA3A3EB12559BE90AB763E242728BE72D9903ED09C91BE3327ACBB3B2CE9BE7C66403E5D5269BE3B9603BE96F4213D277E7ABD6BE7173E5E0D17BEC6BB72BE145499BE66DA6EBEDE0FB83D734D933E221F96BEF7D0C8BD97C694BD8AE994BDC7E96BBE010DA23DB8D89EBDAE856A3E6044793D600381BDFA0740BD5522663E04A01C3D2FE65F3EBDA8513EE803273E943C00BDF88A48BD696A223E40F119BD406DD0BB91A1CCBD62C60EBE90BC08BE58AC67BAE1CFA4BE895F38BE3E4188BD55A204BD7C7E70BDA783A03DDE5320BE1CE65ABD8A39E3BD1C1C7E3DFD64693EC1A8DF3D0234583E7BBC75BE9E1114BE1BF3A63C0340803E07B3913CA7DAE73DA920193E9117B5BDB17C31BEF57D76BCA5FF043DE1558E3C79F8763EBE74583DF1553D3F40DC903D54E88DBEB3F6963DDF49DEBDE8F7B53CEAD99CBD7B419A3C205ADABBCA2989BE6E90C2BE367D893E6F3D8BBDF826253EEA32043DA1EABDBD536AB23DDB4E1FBEAB39133E0C0921BE1A987C3E6BC6DABEA1744A3D9CA49D3DAD0B8B3DD071C53C0DA766BE70649B3E7F4CD23D578392BD59C062BE8AC3BBBD7C2B1DBE547267BD0840A03E5239A5BD00ACA53CD52FFE3D310E6EBE5194883E8CCF483EB0B1073E36C8343EFBA6A4BE026758BE4539393D032769BEAB28453EA233043D92BEA33D146681BE42950A3E40F07EBECB387CBEA9AAEEBD4A5E5C3E9B421FBEB91F4B3E06864F3E609FA93E755105BD58A86D3D73C97B3D2D54003E8A1CDBBE7E3E75BE6E8BC8BEE28121BDD98FDA3D7E9844BDAF9F3C3CD5971F3E70F5293E278EC53EE81FD23D924E3D3D7B25863D8D3245BEE9759CBD3E702FBD94093FBE8B49FBBC06348CBDF6C2D83B5B6D6839FB7849BE4C3982BD49D2673EB8B495BE121E89BEDD88083E2ABEF0BDC7C7A3BD2E51B7BEEBE2C23D1AB33CBEC0A6B7BE4B61BC3C87FF1DBE43E9073EA49001BE03E883BE6716CFBCDC0ABA3DCA24FD3E645C403E9AFFE2BDB759D53D7C5ED63B0CDD74BD7EE03B3DEFCCAFBD278D1CBDEA43EEBD1ADEE83D76D9143D7F5F75BE6E12AE3DEE1DE83D0BD68DBE99FAE7BDDC355F3E708C7B3E30959ABED4E88BBE674C14BE9E9F653C47A18F3DE73735BE060DFB3E7E070ABEAF64D5BD8232D2BD237987BE537C6DBDD132A4BE59C10FBE0202F53B70EA103EDBFDA8BD354C523EE3DB54BE6F762A3EB426373E954499BE8C06A83E51ACA1B9D5F34DBE24D560BEE26AE0BD425AC6BDFADC543E10B426BED3763FBEFE8FD6BD1F071D3CDC50543EBCD38A3E3F7E94BE6BE36EBC4E838E3D63B1C6BDBCBD71BD164161BD6E93A6BDF281873E6ED4043E0F3755BEACF043BE930195BEEBC8D6BC2654F3BDBC04A93D0FA888BEA1DE023E4407A2BD2852A63D58D070BECB1DB73AB9D280BCA176C3BDD4CF39BE0C665CBE6029B23DB993E13DA7EDF4BDB817EABD0DFE073E37B822BE04BB33BE5571813EFC169A3D32552D3EFD5CC6BD46DC9DBCD8C81B3D640AEFBDB16579BE367F47BD62EEC3BD84AD6EBD1A0C913DA190D43E158046BD84759C3D375F87BD2FC1FD3E12E733BEBB8EC8BEEAD117BE32EA66BE9948993D3C9D3C3E7B153CBD01CAC5BDAC08B23BC08AC2BC81AE863C10D094BD8D0584BE16EFFD3BAA04853DCA654ABCB623243E0A284C3EC01A343DBE4C3C3E88516ABD9AD6403EEEC2103E0CD9CDBD966A213D6D7D753EE21B54BE3E6E383EAC0134BE3F928C3E426FA9BE78E633BD4435EDBC855DFEBD3324ABBC93C660BEDDADFD3C283EA53D06166C3EE326FB3D33CF9FBE860AA0BDDB74933ED353CB3D34690CBE5BA7243E89505ABEB8DA95BE46C13F3EE467A6BE9360F03C346CFC3D12CD543ED70746BEC39A433E4294203DFBC6D2BE34730F3EB0A59A3E489F84BEA694CB3D4ABF42BE494D573EC57A0ABEC68F203E6D391FBE9026CDBC7DEB333E072A063F6A224C3EEB2598BD61CC7D3D35438CBE0D56863E5908A33E0B9327BD104DB53E13B7123EE071EBBDB2DCDD3C2DBBBEBD336812BEA12D04BE8F1EB0BDE618FABD34A27BBEF592D6BD889A85BC993CB2BEB70ED5BB69B4DE3DA119843C80DF573E9548F53DCDA14C3EF4BA4CBE267AAFBC91D62A3F2FFBBFBB3C90473EF6F7813D2380C13C19BDB43EBC8A3A3DF542313D66E09CBE94EF9FBC6D8753BE10AC36BCF7D82CBEB10109BEFAA6C5BDC3E4EE3E20C7F13DBB9960BDC74ED53E510D6A3C0AFE59BE6702B6BDC54A463D22FC66BD76DB34BE85B2983EDF940DBC75F4223E845E063DCADA52BDBC49DD3DA0CE973D99149B3CE542553ED977B9BEAF8F353F21AD44BE41F11CBE0A258FBEA93B603E5C0EED3D19BAD4BE574226BD561B943E7328083EF6EFC5BDC43D193EA09BA03CE105A7BC1AEB3B3EF91511BE51C6BA3EDFCE30BE7CD3C5BEEFE9003EA18CF8397893123E72C2703E66559E3B7046FDBDB54B42BE25C0E03C255A93BE98B5623D6F9B463D905C21BD22270BBE42CFF4BDEB7C093EBA5D7A3E5EAB69BEFD4483BE243E5ABDF480A1BE8B9BC23DC0F96EBEA020773E89AE7C3E9652133C5593D5BE86A8853DCA1C41BE950884BD7F2F32BE7469983ED30DAF3BC0928E3ED519493CC9E484BE7F8856BDD1A72FBD57274B3E5A6FEC3D4528E23C8C0D4BBED37D213D21F8BEBE427AB03D873D443AA73ED5BEE9FA0EBE6FEBCC3D3D5B8CBED58A9B3E07857FBEAA504D3D13F0263ED2F1833DAA28ACBD289CBBBE6407573D364C243E43C51ABE8D47FD3C2D33EC3E3DBE923EED41A93DB54F94BCEDFEB43DC4758DBEB53CA4BEF806BE3E56A7723B66E8843E1D132BBE0F1B32BD1DEA543EF478273D823D0CBC1A3462BD3CDD2EBE2AE224BFE159B8BD774920BDEF40B3BDD5AF833DD3F79B3E78127ABD1D2E7F3E5E74DCBD3CE2EFBE6EB37CBDF5D0403E2C43B1BC89EB013E0A053FBDA79FAC3D6BA05F3ECC7B753E54438BBB",
      torch_tensor_24_torch.float32_3: "0x040000006716B8BABD5289BE67235EBB59404BBE4C84843E5637813E613F32BE34F9973D4588A6BDB737CEBD3996873E8373873E65E8693E68EC92BE90C6843DD498213EF5820F3E439F51BE2EC7063E2908CFBDE1F8D43C40C599BD0D410C3D3B8A17BE",
      torch_tensor_24_24_torch.float32: "0x04000000646CE83CDA44D33D925522BDA0F4033E795B81BE2D09703E752D64BBE9A2423FF56491BE3FF32B3B18FF653E15E44DBD8A7C59BDCC703E3EB638773D44D8713E23527C3EF035A5BCFFB70FBE6C2062BE6740B0BD5BF43FBEB5F914BED692843DF4D4283EE49C1C3E525D07BFF6DF43BE6AA0FC3D3A3DB83E7E34173E492CD73DC7FDBA3D877A883D5BD801BEFF6C2B3E118F0F3EF0E31B3E6147A4BDBE5026BD67DB033FBD839CBC72BD383EF8EB513E01E0483E5B5B343E82E6523DF85D253E6FD8DEBCE324A9BD9B5BAA3E712BC73CB2C16F3D3773B53EA10EC1BE4809723EF61ADCBD22CC253E619E913E1C25843DA787603E340FCDBECD5E24BC4733213E618B62BD971AEABD3B44B63E13A71F3E6FF303BE6A956FBCD207F83D3109A6BE2E66B9BD4E924A3E16CE59BA72FC56BE230276BE9CE84DBE8EF251BE9A1F283EBD577CBE9980B13D8DB14EBB636777BE88CCBA3C7C0CE83E18E0F53DA8DD803C7E23EB3DC6702ABEF8943F3EAC2E553D9045F6BDDD68403E6718DEBC296902BEC3C4403EC9BC6CBE7BBCDE3DAE1625BE22374DBE99FCBE3E128013BED02980BE5EC273BE769487BD9F28B13EF86DD7BDBE16223E5B16383EF23612BC6ABAF3BC397C743ED5DA383E1E580DBD4A3AED3EB491C63D250FCE3D50A0BBBCD93AA63D55D097BEE58E15BE6CF1D93D2921ECBDEDBD85BE6560283EF980BBBEBF63CD3E160611BD5A2E4FBD6B7E06BD2F37CF3CC2C58BBE9AFAFBBDAA929DBE78EB6C3E83E5A5BED504073EF2F9ABBE6D992CBE32A181BD2676293E1DDA24BEA16E623D760868BE963684BE7F87A8BE687F2EBE068CD13DA2A9B3BC427DE5BD7F82B63D24CC5EBCBBC0BCBE595FAFBD92E6253E677EE73D8D078E3E85B0F03E0516A83E657495BE5B4BA1BDA9B436BCF6B23F3EA9DC16BEEDC5B4BC5E3E14BE2E8FED3D1C3C00BFE9805E3C9CFC7E3E40E2293E4F563E3DC5605F3ECCE08BBEA7A06B3B6F3F2B3DD481F53D893798BDEF92B03D5C1215BD6BB852BEC6ED35BDA898213DA9C1D53E18E012BFF161793EA5DCAB3DF09C1EBC6FA5873E69F999BE8058E73E4E52033D6F108BBC5249C63C5F42BF3E5152083E72C1123DC0FB113EF9B6713DB998C13E66A6E03D9D5A923E1BE5C7BD27890A3EDF3906BD70EC8D3E10FD2ABD9CCEB63D3080553E8918E1BDB2D6F43DD4C89BBD7D365B3DAAD7B8BC41B76A3E032A253E23EB1FBD7BC90F3D71416DBE57F01E3E0AB7C83ABB81AC3E201E4A3EB7F3F8BD510DE0BE09FA543EF0ADABBC183620BD05BE993E5A3CAEBE4FA885BECE0AFBBEB0FCB43DD02812BC1A69613CA171BDBE0F14DC3CE5F1283E66B8B8BD7B8DBDBE5BFC62BD5DBAFEBDEBC17DBE3E83E73DA2887EBE2035133E1AFB96BEDF8F7FBE8CF3B03EBEFB14BFD6B4B2BDB88B153EA639B8BC1540403E26329E3C7DA8943EDCE5993BA13965BDA3AC94BDF67E3FBE86F31FBCB96ADABE55ED073E3227303C659C9E3A3E77C9BE3B8E153EA60EC1BD5D0D4EBEC385D0BCFADBEDBA00B3A3BD6DEF0FBDA629B4BDF7A8BCBCB7D8A2BDA4BA44BE2FAF28BD5F6DA23B62179DBE23A5C3BC36D91F3DCD707CBD8A3FB93D074450BDF0F72F3ED1E743BD3EB4D1BEDAF5683E173A3D3E5700F6BDDCCE883D4554493EB400543CC11946BD05F510BEFE161CBEC699CD3E26148E3EA1F7383EC3D8B93EF93E8DBE97AA8B3EFE79883EE4C223BE1D50B1BD78EC12BEC41ECD3E766A333E82E79DBE2802E6BEF9C8BD3C9BCBDBBE40E2AABE755858BE885346BEDCB034BD6C96A23EC55184BEF899BE3D5952ADBD6B91CB3D53B81C3DECFE133E008CA23EB5E26F3D3AC190BDE8A1243EDDEB343B23F355BE77DD95BE3C40DEBD4752AEBDAD98273D9A29D5BDCC6D30BD975AA53D4D88BABEF2D1A2BC928C4A3D4861B8BD7CCD543E8421C83DED770BBECF3F903D6B37C5BE1FE1AABD9098573D0C2D0D3D84D69F3E096014BD1247CF3D5DB072BD9F58A23CE0F895BE58BFC63B9E1C0A3D2C6AE4BD20B2643DC52033BE395FBBBD9FD052BE6432D53D8057DA3D4339D33E65B77ABE05C789BDF4E819BE9B06553DDF8B6B3ED039883E1BDCB4BD1B8812BD4872CF3DE502C6BD6A9F853E2C1D153E73181EBF213C6FBC1C6BC63DFAF7B3BE39FCABBE79953BBE6A284CBD5E039C3E94DEFD3D9478E53C7B39E93D1517CBBD610F37BEB7BFBDBCAA7058BD73686C3E6C9E29BEE7CD283D5AE6FE3D44853A3EFF6CAE3ED670CE3C8817563C07C48CBDA41A4E3EF499A83E3A23043E2368AFBE2809223E8B4D28BE2737ACBD051D073E689A213DA77CAA3D2C7C7D3EEB6B70BEF0435A3DB265FC3D79DA273C3F3138BEA2A92BBEE9002A3DD6E2E7BEC5988BBEF3D11ABED92EA4BE31E8C0BB02D245BD8AE57D3DBB9516BDF9010CBE06C9BDBD98C7523DF069F3BE683DB23E9D5869BED7BAFEBD1B407ABEA52B843E37A1633E8C7134BE3725AB3E6CD1133D77BFD8BE22DE80BB745EB2BC571CE93DE6AB61BE9FD5A5BEC75F233E6C1D283E5B73D6BEEB26873D184E733DCE040A3DE1D568BE6107433EDC54823AE7AFD93E8E5BCA3D726CBFBAC7B338BEF030BDBB2C6F42BD75BEF73D510317BDA3A031BE2A475F3EA913213FD99CF23D3BB66EBE18983C3D622198BD1D8CA2BDFC2DD7BDBF661FBE951A88BDBAEF94BDDE0393BD0EAC20BDB1042C3E1E60473EE8E7363E018705BEEDE746BE3D162FBEA267DB3C4DD3443DE8EF55BEEEA90D3DDCBBEF3CD28A2D3D0305013C5D22FFBD55A816BE68BB8E3EB9785D3E7A7B073EFF458A3DDC189CBD51F4FDBE59AEA63CC28D9E3E58DA61BEF751763EBED2AC3D35453DBE7A0E26BD9597A83EA4CC78BB0F84613D8777003E0032213D63F213BEC32AC03D6EE6BD3BCF4180BD7CDAACBEF027313EE8F46C3ECECF87BD957758BEAF47D7BDA6B684BE8797343CEB43C93DBDF2DA3D802D2C3E0B5743BFCAF753BE76835E3EE82A87BD24FAF2BAC64492BD7AC3A8BE508615BDF1D0D03C678D963E50140C3EFFE5E4BED450583B49FFCB3E3F87923D74BAB6BD97498EBEABBA053DA43E68BE2A9D4E3DB590343E0F092DBE3A8256BE449C763D4D98A7BEBA59A03D8616C83DFC2CA03CB99D63BE99C1F7BD72D381BD3BD47BBD09AF07BEDDB4DCBDD95F15BD2E3D953D8518463DAB5D34BD01172BBDBDC2093E190180BE9F0C853C3D62CB3DED1D563EC6790F3E0C79993EE307A03C77B10CBEE8D9F03C51E5343F",
      torch_tensor_24_torch.float32_2: "0x04000000B64326BEC59BE2BD74AEC6BD944D073E5C342A3EEDA74F3E6D3F08BD77ED913E44471ABE5D62223D08E8A23DFD688CBE17833F3E2F13583E91D5653E167F543E37962D3ED26D3ABECF375D3E4403E7BDAFB5A93D92BA8BBED4CD0CBDB1140DBE",
      torch_tensor_24_torch.float32_1: "0x0400000080FAB83F71D89C3FA8628A3FAC3F953F5C2D933F17F6793F55F7293F9979433F566E963F4878963FDCE33E3F3B64393FCA11A43F45DA683F06FBA63F8107913F566D8C3F317E713F624E483F2030903FF8C02F3FD683473FA2C2233F85F57F3F",
      torch_tensor_1_26_24_torch.float32: "0x040000006201393D4EC78E3C3E68523D82B1FABC11FA843C33A00D3DE51F81BC584E7E3C69341EBC3D615E3C88C200BD326E36BC2380753C6099FB3C3055273D1EAE0DBB377D2ABD8B1C85BDC64FB7BCD39D0CBCC7128EBBC722043D0DCC323DA3624F3DBA8EB6BDCDCB6DBCF4E4CF3D145C92BD01276BBD83AEBBBDBC4467BDB64E7DBC076B663D37551C3B2A846CBDB4B2333D860864BCD8F5B9BCC8BCA2BC3427583CD03B3BBC589315BD673C543C0779563DDD4B8FBCE5616ABC7F0251BA759DD13C17D3383CE571D93CEEC83BBBED6F8EBDDD42893C2EC9BCBC2A46B33CB8EF103D242DF93D8728363DDACBA1BC5351293C9CA21A3D36D45ABBFABAD03ADBA1DCBCAC410C3BC5D47A3CA4CF79BB98CAC2BA6C5A243CBB9568BC326995BB2F5E20BD344042BCBEB7BB3C6AB624BDABCE0F3C708037BCEAE0613C715BCDBC6DD22EBDDD9FA23C376232BCAB6686BDC191DA3C3DC3603DC7E83ABCE52A6C3D6B5E1B3D59A1F43CC6634B3D7545E539D0828DBD2E144C3BF4F983BD8CD401BC05119DBDA7C299BD49AC083DCD510D3DB1B7A13D02EDD4BC6860203DB3B2FC3C94DBA2BDB19371BDD7ED383CB9CF18BDA4DC46BD0B358F3BAB7D23BC036C1E3C0698A8BC8064273DEE41A3BCD4B0553D2B1BC2BCD577333CE2C0A93C6E87FCBAEDE229BD4970003D8BDA553D0843243DE0B95F3D0221D63DB2639CBC530A5C3D9B2A42BDE6D18CBC55BA52BD3F54153D17BFB8BC1C60B5BBCDB6CFBCC2A9713D6CD0183D4A9EE1BC945D5CBD7395EE3CA77CECBB4F3612BDD3436CBB27397F3B32EFB03D0009F1BAFAE0583DF98917BD522370BCBCEA503D292B903C0070693D0DBF813D38A6FE3B9D5F9D3993033B3DE12E863DB5AA55BDDF6386BC699046BCA797C8BDEDC303BD41499DBC210E6C3C1BFAE5BC01B8E63CE72B48BCB711B43D7BB7C4BBBDAA183DF4FDB6BC1D77523D2EFCF23C825F823C50762DBC075BCBBC938122BC05AAEA3C0A5EB1BC0BF14C3DF5C6CBBC0401DABCAF2236BA638DC03C255555BDC75102BDF28F9B3D2A35913D4C4BB1BD0BFDBABC7846763D1DDC4FBDC20C933C2217C03DD35A323CF8D2E23CB02A70BDF28DE7BC9865FDBBE227DD3C543FB43B1311E93CBDFF6F3C6BB2903CE24BE0BC8BB4853BB0BB3A3DD5A6EF3C14F19DBD0702C33CF494ABBC647A72BC3D01DA3A1AE209BD72772B3D671E113D65E939BD7B1D80BB4B4B5F3CC64522BD7B2E673B74D1663CE13DF3BCA48D73BD11C5703C2F3435BCAC8EF0BC3D25193CC389613DF670B9BDBDD42F3D43F2DB3C8FF7393DBD97E73CBEF0AB3C0BBB7C3CAEC116BDE0B856BD7B6F403A62A0A6BBF35F02BE08A8363CD83ADE3DED1F36BD0D77B73C4A2BCF3B702627BD07AC8F3C1A8964BD1E56743D35FD8EBD0EFA013DCAF6AEBC58A8093DD67A5BBDA9FFB6BC3F2E4DBD9B302BBD7DB5B7BBD5D971BC063BC1BC628872BD5BFFD93C2000A93903D1C23CB0A016BCEFF5D33C9634E4BC73D7683D4ED6863DD60A19BCC2E2FC3CAF27313C203C533DC0A88C3CF0FC12BDC9750F38C4F781BC72DA38BCE67353BD5721123DBA37C93B2E03363CDC07F63B802499BCEFDB7D3C707648BD23821EBDA1CD6FBCE7BFF53BB1390D3CDE3CECBC62AFABBC9B72C3BC5BAD5FBD2592C6BC1196D43C211A82BD572F553DB50CD5BB627B1EBD9DF6AFBD32D1DA3CAB011A3BC909A7BDB2A62ABD9925ED3C7F54673D3D0836BDCC5600BD85343BBC0234E1BC89CB48BC2996BC3CCC52423C90156E3D41CF86BD5E773D3CA632A63B4F956ABCC19D94BC4BFB14BD7A00AB3B17F724BD85EAB33BDF969E3BA5DE90BCD34C6DBDE09DD13C7C9490BDB3F72DBD6903A93C239F133C93F4C3BB4541813C99B1123DF23D7C3DA1BC8DBDBDFA75BC76D76D3C7B44873D9EC3DE3C30366ABD4698FF3C6A07983C0B3E07BDD86AA6BD7FA7E03CCB7384BD87608DBD2C794ABBB70894382F47793CD3356C3D97FE563CF0A1A6BCBE9635BC9D14BD3C4A79AB3D9234F03C5BD330BD50B059BD577F473DDFDD143D9ED3B8BC9B42B03C116701BDDF0270BD6F3ACCBCE729BC3B8EB77DBD16550C3D0F71673C1C0CEABBDD4F09BDF143CD3D5D82BDBCAEC0923CEB24593DDEA8F43B554421BD3842B6BD1A49B0BC7924293D1CA917BD9FAA8ABD4D6962BD6AB53FBC8D3E79BD161D04BDBEDD26BDD60A513C70C3963D9E0C94BCF408973D938BFDBCBF0855BC4ED9673D39F95B3C350847BDF5C42BBBD0891C3D69B396BD01FACF3D07C5883D7675753D07F32B3C2E7E263CCBC35F3BC7BA50BB5B0824BD309B533DD6C3C83C906FE73CDABC483CC0DCF53C3209083D3B73A23D1F3B08BDADAB9E3DAE33C8BCA1DC47BCFEDB093C5A8003BDEC51913C3C668B3CBD9B6FBBBD5B863DBD63FE3C02AF583CCADC0A3DA8947B3B2A74783CBFCC02BDC04F9FBDECA9673D69D03F3D1AAF343D0F25C3BDEB85C33D21AEABBC4FD18DBCD74A643DE835AF3DCD618DBC885309BD68BE54BC3E6370BD1527BFBCB1E4F8BC9351813DBF26663D5126C53C4DB6CABC66F9C13D9A6E54BD6C03453B7C448DBDBF0F98B9CC0209BD957E62BDFBE97D3D53506DBB2E2D09BDC4CECD3C4497C1BC0376763D94A82EBC94B7DFBCA7D560BD9C301BBD59645BBABDA419BD80FF20BD9E0C573DFAA392BB9BD0E9BCA18C75BD48431E3BD4EA09BD7895E63BA1B280BDF6490DBDB1E991BC1270123D70589ABD65740B3C6F75E43C7436A83CA5AD623DBA84893D3B6273BCB9DD9DBC4C2D17BDD8D62FBD8ABBC6BCD21C243D3772B5BC4CF12A3D23429FBB7E4F2B3D57185D3C097D983C80A939BD6F37A63D9CED45BBD358CDBB856B6C3D112B28BC35CFE83C8DBC65BC0F9B84BCB4DCB2BA463F163D767CE73CC9222CBDD5581BBD88651F3DB912F13CA623F33C8BE4943C5EB0D2BDB574B3BC351778BC8D5E6E3B655C1F3DFA4B0A3C8733D43C76229E3CD041873C06EF723D3897A43C721B853D0561D1BC17D5863C39A9B7BCDC5C84BDB90CA33B83A3DDBCFC977CBACA241ABC48EE913DD14E34BD6B46503D81C10CBD2207AFBD91810DBD2CD8773D1DB8373C94D0E13BDA5D9FBD306D8CBB0055513D7F78DB3CC9E32C3D723B903BE6E6153D95B4F93CA64D23BD2D1B43BC8B3A763C2BE7FCBB8FC41B3AC4103D3DEF4BA0B7FF0A0EBBF8F90E3DA535B0BC83009DBD580709BD3BE40DBC2EE57BBD8EDE3C3C697A2EBD1689C4BC9FF39A3CC423A53C8B86633CD8E19BBB19FB50BCC9022FBD7C72AD3C25FD4F3D7540E0BB6F6A8F3C9B7246BD2E3525BBF3992ABD3D95BEBBEED8993BA66A7E3D55CB493C20CDEC3CE621C4BC6CA60BBD31B3A43C94AA353B3B65BBBABDAFC6BCB79FCEBC5A2737BB04E520BC0F8A4FBC888CC13D074AAB3DFB0A5EBD9788DB3BD39E0C3C6ABAF73D6ED69ABC3EDE153CC477A3BB94B9CD3D713F313D75A56B3CE2D3703D17984CBD7503193CD4B9BEBC3BF283B93B8D023CDBEEEFBCA9B94C3DC25F683D0885353D",
      torch_tensor_1_1_24_torch.float32: "0x0400000016925CBD9E5DE1BDB3344A3C0EA4B4BDAFFC81BC6C76EB3D40449A3C5164963DC49611BEA83B973D42698DBEBEDB01BED1020F3D8BC39ABCCBC9A1BE2F1C5BBEF993C93D0471A93A4FE6453D20F0673E23BDCA3E7B1C5C3D4BC5863EBF6D8A3E",
      torch_tensor_24_3_4_4_torch.float32: "0x04000000754C063E93D445BE14D3783BA3080C3BB90E90BCB76F28BD12D156BE7BF7F33D32711CBE7C2672BE096765BC4FB7163D99E9AEBD4C6AB7BDBFA7C9BE19C0F23D048BA33D04799ABDEB05EE3D713BA0BD390E633D290D5F3D304ACDBDC111BE3DA383CEBD8094A3BE02EAAC3D0F0C27BB065381BC45350ABE588E583EF894C73D09881EBE82616C3E28C5503CF05E1BBDA3937DBE74F4243EF093ADBB755454BDE53D073E3D6C5ABDCC1B14BEB0C02ABD86B4A83E48A9323EA51A02BCF18F2BBEC5B823BE6CA5F33D17B0113ED65171BD06C57EBD773F55BA2FEE183CE0E59BBD9F0685BD6C1EA4BE6E4257BE806922BC518A1A3EDB19EE3D66FF27BE4B7A28BE0B1593BE6051583DCFA7FA3C53378C3D13E653BE9FCC9ABE87B3E13A2CCC0A3D53B120BE4873CB3CD37086BDD5AC8B3D9210D0BDAC412DBC89FE23BE1877483D3E3D0DBEFE7D313E65DAFC3D1C09AFBDBEB4C43E6BBF17BE889BBCBD8E57EBBD12B03E3E3E554BBB4F660DBEA5569BBA02D235BDE2A1303B31F811BD174696BDD7A120BED35182BCD489513E30C7193EAEA2833C67606CBED5ED93BC684C503D895DCCBCE6F5923DB1C129BD292A683DBCF6633E191AC4BDC4D092BEDDD34ABE8FECEFBB88F5F73D5A50E3BC8E5B65BE2931693D5411423EE035DA3D278E0C3EB1FA49BDAD3137BEE4005CBD5B9B31BE79026FBB825C08BD6CFB213ECA8F36BDD50DA7BDBAD9383DB9F3073E1375283BBF4BD7BDB90B71BDBDF00EBD6AD18EBC08D3A8BECD3328BE3CDF2B3E16A1F83DE979833DEACB39BE333DE33D06B74F3EF01C093EB9DB5ABECDCB473C323BAB3D9E263B3EAC3994BD364BE5BC260E803EC6F23CBD309BC53C37C632BED17FE5BD0A8DB3BD19FD92BC85A40A3C3790033DBFE5943DE4E909BEE7152ABEA21D4FBEDA56023E92091E3CB00BBC3D324530BE0BDF133E184399BC432B093C637FB0BEE29FFDBC0F37823DBEE2B13E5E19123DA20C753E254CA93E8605A2BD99EC1BBBF311023E16F519BD44A621BE848D933E0B2C95BD763BC6BE0F93353DB22AE63DFA73CDBD3293483D8B2F8FBC4EF490BD4F94CCBB32BE2F3D1FD1863DB73315BE3B4A1D3E723F133E132E543D7C21673D820A243E8C6894BE399E99BD0339BA3DB566EBBE8113BABD6C4D95BD904C41BEB99E3BBC6217623D45910FBE72A557BE074288BDC2D399BEA5982DBECE2F1C3DBAD5123DEC03F33C1D988D3EBDCD833DECE6953CAFA2103E246A613D9E67CEBCEA958F3ED3E678BC12EE27BE4DE8D53D4C73A4BDA6F5383C17378ABD0CA601BDCF0F1D3CCAEA1F3DE917EA3DCF45DD3CC9ACFCBDE990FA3D40BEAE3DB2A7CBBD8DBA2F3E97BFBD3D37C6873D0D338CBE427FF53DB872853DB4F4ABBD55A5B2BE9522BD3E710D5FBEF75117BDD939B1BD6ABBD1BD69BE55BEA75D303D41D915BEC0DC0CBE8F62083D83A19ABCCCEF753E8BD5143C279C553C29C9DC3DB2D1333E4041D53D8A3B163E54453B3DAC699D3DC6C2EE3CCB785FBE60C686BD49FEE33C0F300ABE210AC83D7E10C03D21E61D3E5D2E1EBECFD60B3E3C00EEBC1DA1123DB5003C3D41271CBE097E26BDDB44EFBD8949D4BC7E7208BE9AD9C83D092C29BD30D214BEB6D158BC93ACFF3DFC13973ED6DBD43D691143BB2969CB3E57F51C3ED1F9F8BD31CB933D12681DBDBE6F3CBE7217913D6FE879BC1100DABDEF2D143E6BAAD03D4D7526BCE7C6763E90AAE33DBCCF70BE9959EF3D911B5DBEC849963C1A3739BE756CF2BDD983193E9C5E823ECBB3793D6CEB963DCA5C683E566B0FBECC06B4BE2F1AEEBC3924E83CDBA637BA18DF343EAD66683D01FD1D3E4040DC3CFBB15EBD4578213EE5A40D3E8A6997BDDC4BE73D3974373E97262CBE21A6513D055E143E07DCDCBD5E88ACBDEC71173ECFFE963D0019D73CD212063E5F12933C3B2A6F3EBB18863DF4320FBC06DB87BD1E3371BD31024F3EE21181BE76A891BDA5D17D3D7039183EB209CF3EAD71793D04EF23BE5A0B083E0235BD3DAB1918BE722C16BD34F95DBEB5E57DBD872B033E834796BE8A2ABCBEBA50383EEB0BB4BD2E54893DA765A1BD295E74BEA9BE6BBD61BA10BD780EA33ED05C7C3EAFEAADBD0EABA2BDC849F6BB78BFBF3E6B45EC3C7CFFC0BCE8F6353D3B48973D06F9373EE231A63D311D2CBD4B3067BD4CE30B3D5146D1BCDEA42ABE7297103D65E010BE273E293E65AE89BE1EC1C83D5F0C423DA43B20BD7C47A73C98FBAFBD02A2C6BCF5331D3EA41F423E5F3FB33C32D563BE382117BE9DB70DBEF3921FBEE595813EC5052ABE9B97CBBDE4ACCB3D743E5C3E6055FEBDE71A813DA658D63DFA327FBED338C6BD9F54553D13E93E3E73C6EABD6FCA45BCC6972C3DFC0682BECC497FBD66D2243DC519D1BDE915C63C3E209A3B74B5CC3D49E2513DEB57D7BDF1E6B8BD743B4C3E72F2A13EB9264CBD76F3253E04FA723D6787A13D29600EBD8D024F3A4E28393EF8F9DEBE082954BE22F830BD316CB3BD4E84E3BDF88CD8BC9D692DBDD71C263E777413BDE48985BDFF459EBE19D7D9BD270004BEE8B88DBD5E546D3DB6AF143E5AF3673D00CF8FBCA453E8BC460078BEFB6054BD7DCE94BD76EF6DBDAB24283E79A19DBD27F5A33A04A747BD7A8DA33D6DCB083EAD43FF3BC13973BDF5B2E4BDCFFE113E07CC743E1E55573ED15F5BBE478506BD0AC49B3A3AA8E73D99B8503E637CF1BD0AFF0B3E36A0FF3C3F5FE4BD18FB9A3D9E756C3CBAEFF0BD83946B3E367D23BEDB3F6ABE82EA763D53B46EBED756A23DA6CBBCBDFCC9053DCCDDA83BE7A3F3BCE4A54FBD7D905E3E496901BE1694D73DE6AED7BCED6F8DBE8E88363E51257ABD29F8593EF27B223DF34A8F3C52D05A3DD7249B3E2BA1873DB61780BC2BA9FFBDCB6518BD90DC6A3D41A01A3DB8D2323D211C0DBEAA956ABD7D92B7BD330B643EE551043E5AA420BD8DFB3F3E849549BE1D8F95BBA6C43D3DCA874A3D825B9BBE5E18453D2D95A8BCD8198ABC1802A4BDEA490D3BB7B7EDBD218BA1BDB28A90BE8BE133BE2D383F3E8A5E84BD922C8BBE04BE2CBEFACD4C3E9B31BBBD3B033FBEAE8B003DC87702BE8773213EB1CC673EEEC6C33D9C09E93DF8826F3E4AE990BE73D5D9BDC19BBCBDCF846CBC4A8DA8BD7223FB3D3047273EA4C1623D0B1FAD3A6FD45EBEAFA1EE3D2FDF0D3EC3BBE33D7C4A4BBD1243D6BD83FA163D6CA2143E29C3E53DE900EFBC69ECC13C2540D03C5C7E4DBE8F102ABE3A101FBE1547CD3C144C813CE1FF2CBEF9D8A03E5035463EC2150DBFAB049C3EB0470F3D721D7F3D5FABDF3D6E92633E35EC513E064098BB0B2256BD4D99253D1C78763D186626BDFEB041BD83D90FBEB201E93CF039E5BB2B9D97BDA4FC29BEF264BA3D474FFFBD9F6C33BD2783043D53D4AEBD3F5B0EBE3402583C074B25BC8DB4FC3D25399DBC7043293E6051F6BD9FE323BEC2DA10BC589E50BCCA050DBE44AA3E3E955A54BD2850D23DD71F09BE8BC842BD1ACC0C3EB6E3DF3DE9C8243E8C22B0BD4BEB8E3CAC679A3D4DC5803E26632BBED4A1863EFD2AD0BDD798843DDF15993D33390BBE8D58F73D144B3CBE3E5E483DC6D45FBE8570D73DA567D03C3F2DBFBD34AA393EE66B903D320B7F3E814BA2BE4C47D43DABB24DBE2BBB3ABE42A8D43C3CF3E33B8A25153D1D706D3E161F7A3DE485C4BDA0A858BE9D3BD13DD6FD17BD1ECA343ED8093BBD7743B13D564C0C3E83C382BD07C7163EC7D7FFBD04C0843E29A518BE967890BD33D636BEC4A2E9BDC7F55CBE9E07DE3DD25C49BD212DBB3DB953F83D261D2EBE96C8E03D5EF4003C3EC8E1BEB1F630BEB522983ECC2278BEBC437C3DA1917BBEE674DFBC4D5D163D064284BEDA4A52BE3095E03D81EC38BE02F40B3E3CA16FBD87A916BDD770DCBC45A3B7BC98B949BE7849323E78F1D9BCAE6C2F3E411F203EFACE463DC245763E1E3D683D7C329BBD6747B2BCF230093D0F8FB33CD43E4A3E3375AC3EBA31A9B9F5BE243EF9D02D3E484B0FBED895ECBDA915493DC7E3683D9281CBBD329898BC5F479A3EE8B76C3E563320BE55FA893E506C8ABEC9AB343E1299D0BD7FDB58BE080040BE2D4F9D3DF878943D15F2C8BCF46553BE154B6D3DC88C703EBED08BBD7C77DFBD45889F3D7B0AF9BCFD7B90BC839E6E3EC821EB3D9E781DBD0F3E5BBEA5AEB9BD64C02E3D474313BECF0E163DA03052BDABBEAD3CCE43923D93D2AF3DAE9CDD3DC685EA3D003A82BD59198EBD463659BEEDD012BEA9FD21BD25C9543DA413163E4901E83CC148A83D0BA321BE7CDC243EA5A0213EE0988CBE213480BD9FDE923EF817EEBD4E8016BE4184573D53844A3E518E16BE0C2DC2BE1A7287BDFCD5A3BD28BD923D24EA963D1482613E10A99DBD79174B3E2DF8B2BDD44789BE68141EBE96233A3DF868193ED792423E088A0B3D00DAC13DD609A9BCFC192BBDF7D0443DC1983F3EDD40A7BD6C2DC6BC58808DBDF7FF4DBEF81150BEF163EDBDAD06443DC042E8BCD4177A3DEEBDC3BDCE52983EE342493D1430ABBC275B24BE1016BEBD2CFD7B3C796E8B3E90F4713EDC7058BE1792403EAF199BBDB7250D3D9CA90A3D0F507DBD83B2AA3DFF4C2A3D211D0CBE7D1384BDF693BABDCEF6CE3D1472103EA690FABD20B1DABD94D9A3BE6623483D7069643E77000C3DFA9C0CBDD97FB73DA268903D4B186A3D8D1B273ED7C59BBE5B514EBCF6069ABD906914BD8D81053DE8FE59BE1819F2BD468431BE6EF8BF3D0FE8BB3DCA1A023EE8234DBCD12A8DBDC37A65BD3CDBD2BD3EF5573D60223A3E9AD851BD0990783E32D5A2BDA66D8F3ECE6CAFBD5C21CCBDD97DEEBD1886003EAB638D3D32F7D0BD3DB113BE159127BE8CD6873D68CBDA3EE39B543E06DF083EBB06B7BE172F11BDCEFB9CBE5B4A0B3D951208BE77164D3EA3A3343E9A1114BCA4D7403B72B1813E1C0ACDBE1F5096BEB6A8A1BC0E8F83BE5861263DC30D983CF5A688BE87F911BE98FDA33D20AD97BD49A857BE769C4F3E44DB1F3E5FBE883B4FA4E53CAF9DC1BD7906743E3D46A73D3E5D2D3E1A24B03D6873C3BD7F90963C1642003D8E59F43CC5E33EBEB404AD3D201A70BE0E862ABE169293BD9738D63DF51B31BE7C8FF5BEE71F3ABE4EA6673EBDBE76BE5EFF8ABDE4947A3E74ED103EAABE843E35E15B3D3190F43DD26408BE6EDF743D9FEE613E8D64A93DB91D923DBE0773BEBF5D0E3EAFB6683EC332123EA03F17BDC07813BC0D51F83D5130C1BDA543BD3D0694B2BD96E67ABC8AD8AF3DF284193E53D7843D92D1633C8FCB223D4DFFD1BC566693BD616EDDBC98B59C3DBC40063EA93AF03DCD9BFB3D0449053E563C50BDD99B49BD1E5E4CBE0EC90C3E494EC2BCB91B9B3DA38764BDDCE6AF3DA0F8DA3D6D8C56BE4785353EE35ACEBCF874093DAF97C1BDCF1C56BEDCB3B93C4D136C3E5FEF64BD786E85BECB5BA13DD91930BDB0C25D3E1D59073EC4121A3DE117ACBE1E7697BDCFA374BC854A44BD51BBF1BD68457CBD1DD7403D3420533D548E43BE6DD66EBD7EB9863DDC11203E2B04B83DD1B1B9BDCD3F273E2800BD3C5DBE2DBE5CD8053DD6F2543E83AF7DBD1E290BBE6B7695BD230AFBBD1C7C95BCE7A32E3E43A62EBCC72CE5384FB181BC4A4988BEC9E3553DF3D0273EECC81CBE566771BEA2B7CB3CFB50C3BD49BA90BE45A6C7BD1509203E657619BD45F30ABEF21D823DAA685F3B5AF91E3E206F9C3DC412BC3DC458DD3C491941BE68FE863D5466483ED4EC9FBDC9D4203E42A7AABEFC4C803D964D933E0A73E93D312400BDB89509BDF240303EAC4C21BE82F087BDDA8D97BD67B7E0BD6FE6113E0D96753EB700B3BC00E5E53DF0CC6BBD03FB95BD5FB0EFBD36C991BE3C2EABBEAB0E8D3C463E38BD3918AB3D08ED18BEE1B3673DC04354BB420F2F3EA5DD8E3D3F0A393E5ADBB63EA2E1A03D70A2DCBD5EB493BDFFF1B23C173998BDC74E8F3CA3E411BD034DE03E5757103EC7189F3D63CBD53D3A6E363C13AEBD3CF19E86BD145B5A3DA03E04BECE7123BE41A18DBD7FCEF93C11362ABE1E437E3D83CE873D65A160BEC358503D8E9D093D7BE826BE5CEE9CBD4F2C06BEAC934D3E6BCDB93DCF9E13BE3B87A03B916101BEC3C6253E6060A0BD4B3AA43E715940BE4DDA3EBEDA1C3EBC0C0F3DBBC838C0BD66E018BE5617BC3DE45017BE3ED570BD000B563C043F9BBD1FC6C13CAF89953D011E613D445DD2BD1645D03C5634B83DD7A422BEED3247BEE8E73F3E5BD2CDBD21E3B5BDF1823A3DD2F96DBEC37A583EE2F555BED87493BB4B89003E862453BD7C15A5BD95F26FBE9B71D4BDAD6CB8BB61F3FC3DADB197BD8904143D874925BD9A72F93C6C4CB23C1939A4BC6F40E43D06B8C3BD96F080BED6F40BBD7DDF15BEC8DDADBD0CBE2C3E754034BD30249E3C7363303D068FE33C8A2A70BE5E6C4B3E577C9ABDEBA82FBECAAC98BE873F88BD3E09843DA7E9C73C2339DA3D430F90BDF75060BDA1AC553DD070253E0C129C3D",
      torch_tensor_24_torch.float32: "0x0400000001A004BE241B903E775AEEBD8918DABD71ADD2BDA25F863ECC353BBE59DF963E67B84A3B808600BEC9BE3E3E54D47F3E47A4BFBDA4082F3E359835BE98DE01BE98054A3EDC748D3EF1A081BEFF2047BE8DBA60BEA154D4BC609505BD965E433E"
    }
  }
#-}
