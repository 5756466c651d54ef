#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<2x3x30x30xf32>) -> tensor<2x10xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant dense_resource<torch_tensor_10_torch.float32> : tensor<10xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_10_24_torch.float32> : tensor<10x24xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_24_torch.float32_8> : tensor<24xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_24_16_1_1_torch.float32> : tensor<24x16x1x1xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_16_torch.float32_7> : tensor<16xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_32_1_1_torch.float32> : tensor<16x32x1x1xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_32_torch.float32_8> : tensor<32xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_32_8_1_1_torch.float32> : tensor<32x8x1x1xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_8_torch.float32_13> : tensor<8xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_8_32_1_1_torch.float32> : tensor<8x32x1x1xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_7> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_6> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_5> : tensor<32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_torch.float32_4> : tensor<32xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_32_1_5_5_torch.float32> : tensor<32x1x5x5xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_32_16_1_1_torch.float32> : tensor<32x16x1x1xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_16_24_1_1_torch.float32> : tensor<16x24x1x1xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_24_torch.float32_7> : tensor<24xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_24_torch.float32_6> : tensor<24xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_24_torch.float32_5> : tensor<24xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_24_torch.float32_4> : tensor<24xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_24_1_3_3_torch.float32> : tensor<24x1x3x3xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_24_torch.float32_3> : tensor<24xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_24_8_1_1_torch.float32> : tensor<24x8x1x1xf32>
    %cst_39 = arith.constant dense_resource<torch_tensor_8_torch.float32_12> : tensor<8xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_8_torch.float32_11> : tensor<8xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_8_torch.float32_10> : tensor<8xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_8_torch.float32_9> : tensor<8xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_8_8_1_1_torch.float32> : tensor<8x8x1x1xf32>
    %cst_44 = arith.constant dense_resource<torch_tensor_8_torch.float32_8> : tensor<8xf32>
    %cst_45 = arith.constant dense_resource<torch_tensor_8_2_1_1_torch.float32> : tensor<8x2x1x1xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_2_torch.float32> : tensor<2xf32>
    %cst_47 = arith.constant dense_resource<torch_tensor_2_8_1_1_torch.float32> : tensor<2x8x1x1xf32>
    %cst_48 = arith.constant dense_resource<torch_tensor_8_torch.float32_7> : tensor<8xf32>
    %cst_49 = arith.constant dense_resource<torch_tensor_8_torch.float32_6> : tensor<8xf32>
    %cst_50 = arith.constant dense_resource<torch_tensor_8_torch.float32_5> : tensor<8xf32>
    %cst_51 = arith.constant dense_resource<torch_tensor_8_torch.float32_4> : tensor<8xf32>
    %cst_52 = arith.constant dense_resource<torch_tensor_8_1_3_3_torch.float32> : tensor<8x1x3x3xf32>
    %cst_53 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32>
    %cst_54 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32>
    %cst_55 = arith.constant 1.000000e-05 : f64
    %cst_56 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32>
    %cst_57 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_58 = arith.constant dense_resource<torch_tensor_8_3_3_3_torch.float32> : tensor<8x3x3x3xf32>
    %cst_59 = arith.constant 3.000000e+00 : f32
    %cst_60 = arith.constant 6.000000e+00 : f32
    %cst_61 = arith.constant 6.400000e+01 : f32
    %cst_62 = arith.constant 1.600000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x3x30x30xf32> to tensor<2x3x32x32xf32>
    %0 = tensor.empty() : tensor<2x8x15x15xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x8x15x15xf32>) -> tensor<2x8x15x15xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_58 : tensor<2x3x32x32xf32>, tensor<8x3x3x3xf32>) outs(%1 : tensor<2x8x15x15xf32>) -> tensor<2x8x15x15xf32>
    %3 = tensor.empty() : tensor<8xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_56 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<8xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<8xf32>
    %expanded = tensor.expand_shape %cst_57 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_63 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<2x8x15x15xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_63 : tensor<2x8x15x15xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %expanded_64 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_64 : tensor<2x8x15x15xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %expanded_65 = tensor.expand_shape %cst_53 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_65 : tensor<2x8x15x15xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<2x8x15x15xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %cst_59 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<2x8x15x15xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ult, %in, %cst : f32
      %139 = arith.select %138, %cst, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x8x15x15xf32>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<2x8x15x15xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst_60 : f32
      %139 = arith.select %138, %cst_60, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x8x15x15xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %12 : tensor<2x8x15x15xf32>, tensor<2x8x15x15xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13 : tensor<2x8x15x15xf32>) outs(%0 : tensor<2x8x15x15xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_60 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x15x15xf32>
    %padded_66 = tensor.pad %14 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x8x15x15xf32> to tensor<2x8x17x17xf32>
    %15 = tensor.empty() : tensor<2x8x8x8xf32>
    %16 = linalg.fill ins(%cst : f32) outs(%15 : tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32>
    %collapsed = tensor.collapse_shape %cst_52 [[0, 1], [2], [3]] : tensor<8x1x3x3xf32> into tensor<8x3x3xf32>
    %17 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_66, %collapsed : tensor<2x8x17x17xf32>, tensor<8x3x3xf32>) outs(%16 : tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_50 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<8xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<8xf32>
    %expanded_67 = tensor.expand_shape %cst_51 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_68 = tensor.expand_shape %19 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_67 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %expanded_68 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %expanded_69 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_69 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %expanded_70 = tensor.expand_shape %cst_48 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_70 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<2x8x8x8xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst : f32
      %139 = arith.select %138, %in, %cst : f32
      linalg.yield %139 : f32
    } -> tensor<2x8x8x8xf32>
    %25 = tensor.empty() : tensor<2x8x1x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%25 : tensor<2x8x1x1xf32>) -> tensor<2x8x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%24 : tensor<2x8x8x8xf32>) outs(%26 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %out : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x1x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_61 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x1x1xf32>
    %29 = tensor.empty() : tensor<2x2x1x1xf32>
    %broadcasted = linalg.broadcast ins(%cst_46 : tensor<2xf32>) outs(%29 : tensor<2x2x1x1xf32>) dimensions = [0, 2, 3] 
    %30 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%28, %cst_47 : tensor<2x8x1x1xf32>, tensor<2x8x1x1xf32>) outs(%broadcasted : tensor<2x2x1x1xf32>) -> tensor<2x2x1x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<2x2x1x1xf32>) outs(%29 : tensor<2x2x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst : f32
      %139 = arith.select %138, %in, %cst : f32
      linalg.yield %139 : f32
    } -> tensor<2x2x1x1xf32>
    %broadcasted_71 = linalg.broadcast ins(%cst_44 : tensor<8xf32>) outs(%25 : tensor<2x8x1x1xf32>) dimensions = [0, 2, 3] 
    %32 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%31, %cst_45 : tensor<2x2x1x1xf32>, tensor<8x2x1x1xf32>) outs(%broadcasted_71 : tensor<2x8x1x1xf32>) -> tensor<2x8x1x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.negf %in : f32
      %139 = math.exp %138 : f32
      %140 = arith.addf %139, %cst_0 : f32
      %141 = arith.divf %cst_0, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<2x8x1x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %33 : tensor<2x8x8x8xf32>, tensor<2x8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%34, %cst_43 : tensor<2x8x8x8xf32>, tensor<8x8x1x1xf32>) outs(%16 : tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_41 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<8xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<8xf32>) outs(%3 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<8xf32>
    %expanded_72 = tensor.expand_shape %cst_42 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_73 = tensor.expand_shape %37 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %expanded_72 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_73 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %expanded_74 = tensor.expand_shape %cst_40 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_74 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %expanded_75 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_75 : tensor<2x8x8x8xf32>, tensor<8x1x1xf32>) outs(%15 : tensor<2x8x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x8x8xf32>
    %42 = tensor.empty() : tensor<2x24x8x8xf32>
    %43 = linalg.fill ins(%cst : f32) outs(%42 : tensor<2x24x8x8xf32>) -> tensor<2x24x8x8xf32>
    %44 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%41, %cst_38 : tensor<2x8x8x8xf32>, tensor<24x8x1x1xf32>) outs(%43 : tensor<2x24x8x8xf32>) -> tensor<2x24x8x8xf32>
    %45 = tensor.empty() : tensor<24xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_36 : tensor<24xf32>) outs(%45 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<24xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%46 : tensor<24xf32>) outs(%45 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<24xf32>
    %expanded_76 = tensor.expand_shape %cst_37 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_77 = tensor.expand_shape %47 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %expanded_76 : tensor<2x24x8x8xf32>, tensor<24x1x1xf32>) outs(%42 : tensor<2x24x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x8x8xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %expanded_77 : tensor<2x24x8x8xf32>, tensor<24x1x1xf32>) outs(%42 : tensor<2x24x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x8x8xf32>
    %expanded_78 = tensor.expand_shape %cst_35 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49, %expanded_78 : tensor<2x24x8x8xf32>, tensor<24x1x1xf32>) outs(%42 : tensor<2x24x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x8x8xf32>
    %expanded_79 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %expanded_79 : tensor<2x24x8x8xf32>, tensor<24x1x1xf32>) outs(%42 : tensor<2x24x8x8xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x8x8xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51 : tensor<2x24x8x8xf32>) outs(%42 : tensor<2x24x8x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst : f32
      %139 = arith.select %138, %in, %cst : f32
      linalg.yield %139 : f32
    } -> tensor<2x24x8x8xf32>
    %padded_80 = tensor.pad %52 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x24x8x8xf32> to tensor<2x24x10x10xf32>
    %53 = tensor.empty() : tensor<2x24x4x4xf32>
    %54 = linalg.fill ins(%cst : f32) outs(%53 : tensor<2x24x4x4xf32>) -> tensor<2x24x4x4xf32>
    %collapsed_81 = tensor.collapse_shape %cst_33 [[0, 1], [2], [3]] : tensor<24x1x3x3xf32> into tensor<24x3x3xf32>
    %55 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_80, %collapsed_81 : tensor<2x24x10x10xf32>, tensor<24x3x3xf32>) outs(%54 : tensor<2x24x4x4xf32>) -> tensor<2x24x4x4xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_31 : tensor<24xf32>) outs(%45 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<24xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%56 : tensor<24xf32>) outs(%45 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<24xf32>
    %expanded_82 = tensor.expand_shape %cst_32 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_83 = tensor.expand_shape %57 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %expanded_82 : tensor<2x24x4x4xf32>, tensor<24x1x1xf32>) outs(%53 : tensor<2x24x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x4x4xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %expanded_83 : tensor<2x24x4x4xf32>, tensor<24x1x1xf32>) outs(%53 : tensor<2x24x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x4x4xf32>
    %expanded_84 = tensor.expand_shape %cst_30 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_84 : tensor<2x24x4x4xf32>, tensor<24x1x1xf32>) outs(%53 : tensor<2x24x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x4x4xf32>
    %expanded_85 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %expanded_85 : tensor<2x24x4x4xf32>, tensor<24x1x1xf32>) outs(%53 : tensor<2x24x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x4x4xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61 : tensor<2x24x4x4xf32>) outs(%53 : tensor<2x24x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst : f32
      %139 = arith.select %138, %in, %cst : f32
      linalg.yield %139 : f32
    } -> tensor<2x24x4x4xf32>
    %63 = tensor.empty() : tensor<2x16x4x4xf32>
    %64 = linalg.fill ins(%cst : f32) outs(%63 : tensor<2x16x4x4xf32>) -> tensor<2x16x4x4xf32>
    %65 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%62, %cst_28 : tensor<2x24x4x4xf32>, tensor<16x24x1x1xf32>) outs(%64 : tensor<2x16x4x4xf32>) -> tensor<2x16x4x4xf32>
    %66 = tensor.empty() : tensor<16xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_26 : tensor<16xf32>) outs(%66 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<16xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%67 : tensor<16xf32>) outs(%66 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<16xf32>
    %expanded_86 = tensor.expand_shape %cst_27 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_87 = tensor.expand_shape %68 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65, %expanded_86 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69, %expanded_87 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %expanded_88 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_88 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %expanded_89 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_89 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %73 = tensor.empty() : tensor<2x32x4x4xf32>
    %74 = linalg.fill ins(%cst : f32) outs(%73 : tensor<2x32x4x4xf32>) -> tensor<2x32x4x4xf32>
    %75 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%72, %cst_23 : tensor<2x16x4x4xf32>, tensor<32x16x1x1xf32>) outs(%74 : tensor<2x32x4x4xf32>) -> tensor<2x32x4x4xf32>
    %76 = tensor.empty() : tensor<32xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_21 : tensor<32xf32>) outs(%76 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<32xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%77 : tensor<32xf32>) outs(%76 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<32xf32>
    %expanded_90 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_91 = tensor.expand_shape %78 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %expanded_90 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_91 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %expanded_92 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %expanded_92 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %expanded_93 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %expanded_93 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %cst_59 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %84 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ult, %in, %cst : f32
      %139 = arith.select %138, %cst, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x32x4x4xf32>
    %85 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst_60 : f32
      %139 = arith.select %138, %cst_60, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x32x4x4xf32>
    %86 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82, %85 : tensor<2x32x4x4xf32>, tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_60 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %padded_94 = tensor.pad %87 low[0, 0, 2, 2] high[0, 0, 2, 2] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x32x4x4xf32> to tensor<2x32x8x8xf32>
    %collapsed_95 = tensor.collapse_shape %cst_18 [[0, 1], [2], [3]] : tensor<32x1x5x5xf32> into tensor<32x5x5xf32>
    %88 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_94, %collapsed_95 : tensor<2x32x8x8xf32>, tensor<32x5x5xf32>) outs(%74 : tensor<2x32x4x4xf32>) -> tensor<2x32x4x4xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_16 : tensor<32xf32>) outs(%76 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<32xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%89 : tensor<32xf32>) outs(%76 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<32xf32>
    %expanded_96 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_97 = tensor.expand_shape %90 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_96 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %expanded_97 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %expanded_98 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %expanded_98 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %expanded_99 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93, %expanded_99 : tensor<2x32x4x4xf32>, tensor<32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %cst_59 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%95 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ult, %in, %cst : f32
      %139 = arith.select %138, %cst, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x32x4x4xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst_60 : f32
      %139 = arith.select %138, %cst_60, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x32x4x4xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94, %97 : tensor<2x32x4x4xf32>, tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98 : tensor<2x32x4x4xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_60 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %100 = tensor.empty() : tensor<2x32x1x1xf32>
    %101 = linalg.fill ins(%cst : f32) outs(%100 : tensor<2x32x1x1xf32>) -> tensor<2x32x1x1xf32>
    %102 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%99 : tensor<2x32x4x4xf32>) outs(%101 : tensor<2x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %out : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x1x1xf32>
    %103 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x32x1x1xf32>) outs(%100 : tensor<2x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_62 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x1x1xf32>
    %broadcasted_100 = linalg.broadcast ins(%cst_12 : tensor<8xf32>) outs(%25 : tensor<2x8x1x1xf32>) dimensions = [0, 2, 3] 
    %104 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%103, %cst_13 : tensor<2x32x1x1xf32>, tensor<8x32x1x1xf32>) outs(%broadcasted_100 : tensor<2x8x1x1xf32>) -> tensor<2x8x1x1xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %cst_59 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x1x1xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ult, %in, %cst : f32
      %139 = arith.select %138, %cst, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x8x1x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst_60 : f32
      %139 = arith.select %138, %cst_60, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x8x1x1xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %107 : tensor<2x8x1x1xf32>, tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x1x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<2x8x1x1xf32>) outs(%25 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_60 : f32
      linalg.yield %138 : f32
    } -> tensor<2x8x1x1xf32>
    %broadcasted_101 = linalg.broadcast ins(%cst_10 : tensor<32xf32>) outs(%100 : tensor<2x32x1x1xf32>) dimensions = [0, 2, 3] 
    %110 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%109, %cst_11 : tensor<2x8x1x1xf32>, tensor<32x8x1x1xf32>) outs(%broadcasted_101 : tensor<2x32x1x1xf32>) -> tensor<2x32x1x1xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<2x32x1x1xf32>) outs(%100 : tensor<2x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.negf %in : f32
      %139 = math.exp %138 : f32
      %140 = arith.addf %139, %cst_0 : f32
      %141 = arith.divf %cst_0, %140 : f32
      linalg.yield %141 : f32
    } -> tensor<2x32x1x1xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99, %111 : tensor<2x32x4x4xf32>, tensor<2x32x1x1xf32>) outs(%73 : tensor<2x32x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x32x4x4xf32>
    %113 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%112, %cst_9 : tensor<2x32x4x4xf32>, tensor<16x32x1x1xf32>) outs(%64 : tensor<2x16x4x4xf32>) -> tensor<2x16x4x4xf32>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_7 : tensor<16xf32>) outs(%66 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.truncf %cst_55 : f64 to f32
      %139 = arith.addf %in, %138 : f32
      linalg.yield %139 : f32
    } -> tensor<16xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%114 : tensor<16xf32>) outs(%66 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = math.rsqrt %in : f32
      linalg.yield %138 : f32
    } -> tensor<16xf32>
    %expanded_102 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_103 = tensor.expand_shape %115 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %116 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113, %expanded_102 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.subf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%116, %expanded_103 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %expanded_104 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %expanded_104 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %expanded_105 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_105 : tensor<2x16x4x4xf32>, tensor<16x1x1xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %72 : tensor<2x16x4x4xf32>, tensor<2x16x4x4xf32>) outs(%63 : tensor<2x16x4x4xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x4x4xf32>
    %121 = tensor.empty() : tensor<2x16x1x1xf32>
    %122 = linalg.fill ins(%cst : f32) outs(%121 : tensor<2x16x1x1xf32>) -> tensor<2x16x1x1xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%120 : tensor<2x16x4x4xf32>) outs(%122 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %out : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x1x1xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%123 : tensor<2x16x1x1xf32>) outs(%121 : tensor<2x16x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_62 : f32
      linalg.yield %138 : f32
    } -> tensor<2x16x1x1xf32>
    %125 = tensor.empty() : tensor<2x24x1x1xf32>
    %broadcasted_106 = linalg.broadcast ins(%cst_3 : tensor<24xf32>) outs(%125 : tensor<2x24x1x1xf32>) dimensions = [0, 2, 3] 
    %126 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%124, %cst_4 : tensor<2x16x1x1xf32>, tensor<24x16x1x1xf32>) outs(%broadcasted_106 : tensor<2x24x1x1xf32>) -> tensor<2x24x1x1xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%126 : tensor<2x24x1x1xf32>) outs(%125 : tensor<2x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.addf %in, %cst_59 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x1x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%127 : tensor<2x24x1x1xf32>) outs(%125 : tensor<2x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ult, %in, %cst : f32
      %139 = arith.select %138, %cst, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x24x1x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128 : tensor<2x24x1x1xf32>) outs(%125 : tensor<2x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.cmpf ugt, %in, %cst_60 : f32
      %139 = arith.select %138, %cst_60, %in : f32
      linalg.yield %139 : f32
    } -> tensor<2x24x1x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%126, %129 : tensor<2x24x1x1xf32>, tensor<2x24x1x1xf32>) outs(%125 : tensor<2x24x1x1xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.mulf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x1x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130 : tensor<2x24x1x1xf32>) outs(%125 : tensor<2x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %138 = arith.divf %in, %cst_60 : f32
      linalg.yield %138 : f32
    } -> tensor<2x24x1x1xf32>
    %132 = tensor.empty() : tensor<24x10xf32>
    %transposed = linalg.transpose ins(%cst_2 : tensor<10x24xf32>) outs(%132 : tensor<24x10xf32>) permutation = [1, 0] 
    %collapsed_107 = tensor.collapse_shape %131 [[0], [1, 2, 3]] : tensor<2x24x1x1xf32> into tensor<2x24xf32>
    %133 = tensor.empty() : tensor<2x10xf32>
    %134 = linalg.fill ins(%cst : f32) outs(%133 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %135 = linalg.matmul ins(%collapsed_107, %transposed : tensor<2x24xf32>, tensor<24x10xf32>) outs(%134 : tensor<2x10xf32>) -> tensor<2x10xf32>
    %136 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<10xf32>) outs(%133 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x10xf32>
    %137 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%135, %136 : tensor<2x10xf32>, tensor<2x10xf32>) outs(%133 : tensor<2x10xf32>) {
    ^bb0(%in: f32, %in_108: f32, %out: f32):
      %138 = arith.addf %in, %in_108 : f32
      linalg.yield %138 : f32
    } -> tensor<2x10xf32>
    return %137 : tensor<2x10xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_10_torch.float32: "0x0400000009BFE6BD73EA18BE4E281F3ED273DE3D3620823EE97C81BEED856ABEC0D537BED496073E11E36E3E",
      torch_tensor_10_24_torch.float32: "0x04000000302B263B139D6B3E8BC71ABEB4A2F83D96A31EBE7FD9A43E7CB1923E4951FB3DCC9FDEBEEABBBCBD8831D9BE9768863EDB14B4BE57D7C1BAC6A72EBECB5C90BE8831FB3DE850D8BECF67A6BDDAAFC8BDECC7F6BDB4169D3E95A55EBD9D970EBE754001BE874EFE3EB477853ECA0DE33DAA3B4DBE4D11893E45EEBABC410715BE6164623E909666BE313646BEAA2867BEE10EA4BED71B34BECE00BABD1BAC3A3E3C003EBE8842963D99D78D3EFF45383DCA7A903E664DAF3E97209BBD983DC9BD7156D6BC4E274B3E95E9D8BEEDA7B33DA44CE7BDEEE8593EF003CBBC02615A3E2296873E5D3D973EB8A81FBDF18EBABD564F7CBC2FE202BD54B0963E905F56BDE947C9BD5CF71EBC681546BE566E6B3E40873F3E488B133E5B6E5BBE850746BE0727A9BDB4E5DE3E754B313E83F5293FD44906BF25C3E4BD9D209EBD66EE973C3B85563D9F217CBD6A7197BDAC9C273D6D6BAC3D29D79A3E15D0D13DD8ADA93E0F83BBBDF0D24C3A85778BBD96E1CBBD31D9CF3C7D440DBE5EFFA0BBD77E44BD689962BCD7B59E3EEDB92D3E8E176ABE1E1EDFBEB86234BE70F89D3E6C326A3D43AD313E4E494FBE2CC05B3D1A540FBEBCE20B3E62645C3E58DCB73C98163F3EF3A504BE7A8876BE98D0423D2BAF213DD63121BDD790463B1D03713EC256CCB8E71C6D3D072FED3D63369F3EBB7645BD92AD2EBE7EE034BD678DA0BE1CC3703D8417613E4A80963E74AA3F3E45888EBD0905913D2CB6C6BC1F3385BD93185FBE5515823EED0DA9BE4DF2973DD87C5C3EE0F87CBE729952BC967959BE54F2F2BCE57233BD1C2E463D8E856D3DDF20F93D5105FABD070532BEBDF3D13D7E94673CDC3703BD6106D03D22A8313E093802BCE7194DBDE74784BD3DBAF63E0A5ADA3E57E89ABE4E0B51BE0A7E213EA2B49C3A4961C5BD8F0B3F3DA661D0BCDA1F033F87EF19BE72BDC4BD70A820BEBFE41FBE030E433DF820F3BDF832A8BAE26B263DC594623E9732143DD219D53D08B04DBE50ED3D3E20E38BBE0DF2AF3BA209463B859CC43EBFD0083E072FB4BB7F6C203C1E3E5DBEE539ABBE4A36A2BC0A25553D6C51933EB7107EBEF89911BD4B7F81BDE748E73D1A75DABDCA4E283E419AE2BDCEF4193EB1363C3E54029BBE1477AC3D110712BE5156E7BE9889F43D843D6CBBB9CB013FE562A0BCA0B6373EC682D9BD7E3260BE8325A73E6F9F933C42BA5BBD9C045EBD4185BEBE3963213B363D72BCC2423F3EC1729ABD097551BE147B71BDD5FD3FBEED1396BC862897BEC30D9CBE9C8967BEAC482C3EA4084E3E87A3AABD025B063DEEA6DA3D1D68303DB6D7B7BD8220BCBD5F19E8BE223698BE78AF65BC",
      torch_tensor_24_torch.float32_8: "0x040000004F2D78BE8C5AE1BD3A3208BE5E2F53BE95448FBECD4C2B3C9B7E6EBE78CDB0BD5D7EA1BD906331BE34313ABC58096EBE1DBCC7BDF6F4873E310F8E3E0D04C63C6AE08E3D9272883EB37E933E61D310BE7A4E423D0A2D73BD51B852BE1C56883E",
      torch_tensor_24_16_1_1_torch.float32: "0x040000002902B2BD4D2A11BEE112FEBD08BCA83D23B3273F6D82C5BE1384543EFA5AFC3CABB8DFBDF7F6B6BD7F28A3BB77A1233EFA0E20BDCBB330BE4ACF3F3E667608BE894CD63DF55E13BE1FF20B3E2B48623E484D343ECBF8143DB212A6BE67EC8F3E946C713EC4D2AABCABF0223C233B2CBE37FA4D3D14D2143ED7B4743E4C15323D564C803DC08FB5BD8A44E9BCD45F7ABE174257BE82E20CBE43A9E3BC052AAE3DF93E8FBD9053B03D924E20BE6A7888BE056AC23EDCD744BDC61BD0BEEEBE3ABE8E74AF3EF1E791BDB65BB83ECB91723E838B0B3E23B0B4BDDB258EBEDC8BD33E1A4F9F3C4E0CCEBE8BB24ABD5138F5BE70B555BD5CEB3C3EFE7CC5BDB24342BE153726BE4C637A3E2A43453EF642FEBED12DA1BEF4FE6FBDCB04E9BC4B6889BE0995DF3C06407FBD0E56773DC99B03BE45C106BEF9CF68BDA3C700BF7AB1F6BEE5188C3D8583043E632145BC189E84BE467CB5BC3157C13D4116F0BDF68EED3D8427273FB729F4BDD9C4AB3E359297BE1AD2EB3DB24645BEBA00A83B9A6F3C3E0E960DBD912522BEF2A5BC3EBE946E3EDDE1BA3E002E9CBEB94A83BD615F213C0E4664BE2C6FB8BCCD3BC73C8D1E0A3F56043A3D418E33BE4E91CDBD0E85A1BEF315A33E4915E13D233AB63EFC90CA3E4FAD4EBEF386603AD5A64CBE47F72DBE2BCBA6BE08D1D1BD0A019BBD5F961CBFB3F720BD83772D3C5A35FFBDFF31EA3DD31A343E43429CBD05910C3FDC8F19BD75925FBEF959633E75C00F3E9735583E808BCB3DAB6887BD91BE1EBE70B67DBD87C5BF3D776B8EBED47AC4BDCD29ECBDE72D2ABEF22D8EBBA44F163E6088A6BEAC69F43E83E72D3E1B1A03BD432D50BDC3F711BEA33FC03EB242A2BEDC94E53D918F1EBE6F64F83DD1680F3EF26FC6BED5C134BED0CE45BDC3A32C3EA0B40C3D49BB1F3D1267803D093AC8BD081EA63E4CBFD03CBEC4913EFB133B3E2096F6BE4E14893D430F023EF4A9433DC02B1E3C254557BEDFD9853E0C91623E952091BE3559053AB61204BE7AA8A13EED7A90BBB12EB43D69E13DBEAD1FBEBE6CF3BB3D55FE2C3F1186623EF442603E1A2821BE92C210BF0F42893E10B22B3EA42B913E23E5B3BD618F813E8093F0BD7E43E8BC119EA7BE4B38963BA11202BD308C4BBF710D49BEB18B10BC0DAABCBD270E0B3FA9B8213D477B82BECD4EE03D8866B2BED8FB25BE9625393E105BD8BC057D37BEF8EA563ED654ABBE72DA0EBE4A2BA0BE4B0C8F3D2343043FBDF4803E8D6DF6BEBB53BDBE9B2C2A3E0CED033B1C14183ECDA78FBE6269163E511452BEC394303EB183D23EF1EF6EBDAE68453EA64A8A3D94E804BE5374113E5BCF9F3E05FA053E87E9CABD134D90BDB410A5BE5125643E8DB010BCE431C4BD4FDEA33C992ACCBE312BC63D727C9CBE9A7877BE4432BBBD0A8944BD3EE058BD8F438F3E4FF0F53D419218BEA29BAEBE65021BBE37F3253EE3D3DABE486D70BC3BA85A3EC5D3733E815C09BF69D02A3E4E71703CE96402BFFB7E96BC74A4353ED46C65BE3DD992BE8A5E48BE112392BD96CC2FBEE0BE9CBD44842A3E0E10A8BD158B03BEFC94B63EEEE6933DF8BC013D1A1FB7BDEB06E8BD77894DBE1EE7103D4641BA3CC7199F3DF898F73C822DE2BD0A3EB9BECAA1233E58164E3E4EFCA03E131180BC78530A3EB6F718BD9CCCC93D8A06653E06E8C43EA8ACA1BEE5E094BE3A59863E5A2C81BD2CE52D3ED9D4B6BE0E86473EEB5AED3D7825493EDE4EC3BED61209BEB430623E91B9DCBE420E9EBC3B1EE739B797C23D00AF84BE2080F2BD6B529B3D1F33EC3ED799133E50DB053FA0823B3ED2088ABE4D5BD13E3A41F63DFFE6BFBD5A1AA9BED397093E9F074ABED45BBBBEF76C1FBE5E6BA13EBC62F8BDF69D503EE10C383E00B436BDD56056BE3A3C203F84EF13BEAD11113DE4DB643E102984BC17A50BBE90460EBFE59C09BE6C09843EB0C76CBE717027BE1EA2D9BDB3DD823DF598DCBE28434EBE874282BE022FA33D1D61EB3EC7E757BEE3FD353EED64C33EC4C7AB3DA9FCB43E7FB7AB3D8E5E9BBE611686BCC8CA6B3E46571ABE75C22BBD991F98BE7B9CBF3E583A863DEEF7813D26ADAE3C4350023FE23FBBBDD3A4C33DE8D582BD1EAA343E69B39C3D1CED3F3ED262543EC8D307BF15CFA13E3F9DC9BC0AC5643D",
      torch_tensor_16_torch.float32_7: "0x04000000F4F3563E5FDE8DBEDB7A623E6AAB1F3EA1D86CBD82BE98BEBA7987BC9D61CFBD2C3322BED715F1BDFCD487BDD244B0BD804A09BC866D5CBE8D18DA3D871F06BE",
      torch_tensor_16_torch.float32_6: "0x0400000030A58D3FBE35AF3F067BA33FF239253F3E09BB3F055D963FD21AB93FE72FB53F05FE533F8FA8773F3ABC923F72D20E3F4D2F4D3F5438103F742B8E3FC8FA863F",
      torch_tensor_16_torch.float32_5: "0x04000000987E923F3244B93F14E0A53F009C8A3FB619973FC879843F10D7483FAA909D3FE2769E3F35E5A63F4768AD3F66F6B93F3637923F796E573F0414953F0E27A23F",
      torch_tensor_16_torch.float32_4: "0x040000008D6C5CBE40A500BC94B4F4BCA1F082BE774D8F3E178072BE05807D3E0D7E083DF14E6ABE202E6CBE522FEBBD70D5923E589A8A3EA535193E630C8F3E152D393E",
      torch_tensor_16_32_1_1_torch.float32: "0x0400000005C76E3D8B5225BE60342EBE9D3C673DD103A03D8BAA183E85D14C3E4A91A7BD01D04CBCDF7EB73DFD1319BD91D0963E65B8B3BD9C230BBD122B86BE421294BE63EFD2BD60AC023DB3EB2F3EFCD91B3D9A533B3E4E3C3B3ECF70403E048324BE0F068F3DF1C4073EC6486ABD94019C3E862A8FBD12AB623DE68D263E9BAC5D3EF6021CBDC1A18D3E862145BEE47B2CBE877EF43CACC5283BCF13263E6D38693E1C56A23E212429BD993BEA3DAC411C3E3BBF4F3E8208B3BD7D0490BC9B8FB1BD18B5B13C932EF0BD667A2D3E88BC2EBEAA2C803B146C2CBF247869BEA05FC73DB49B4CBD85C11F3E56CC43BD6A32823C8A1966BDB8A5083ED7D99D3EC0C2BE3C1A80B53D288CF0BE288C72BE94FE8CBE2B959ABE75ED60BDC90A22BD95CD66BEF169B03CDE5E6A3D1040C7BE66D0D23E4C4A3ABE03B448BC1489D53D96B8B6BDF7FDDBBDCF3392BD2CAA89BE7E56B2BE9F53783CA38812BE62C3C8BDED5241BE01FF5C3E8FC477BC9CE3B8BE9739F6BE076299BD19C6C6BD032F37BE011BAD3DD6C72B3E915F1A3E1CE6ADBE7988523ED8B8D1BC35DB833E71E7F5BBC61A7ABEC006CABC6833793EFA60213E4B5F29BDC9ACA8BD422B14BD31B4AB3DD54CB83D47D9CF3DBDD6EEBDBADF713E3336913E0ADD903E2826F9BDFA30C03E3595E83BBED0A73C272E52BDB51F53BD3B3384BE86B0A43ED661BF3D998611BE60DBC8BD3B0B4E3E9162D8BDA6C999BEE1B31CBE219DFDBDAFDF383E597EA63CE24FE3BCCC5784BDF143C3BDC0A800BE2BFEBCBE92019C3E41C2583E975A0FBE0FF7343CF231163D1367D5BCB6B9F93D78F22ABDD0BEA93D912FE3BD106F153DE9E9D53DC483813BE8D4363E16BD0F3E8434AF3D683F073B3171093E76AB843D07D98DBE846585BD228FEB3EAE916EBEB5EB86BD61CC18BE7D78EF3DB5C88CBD1220783DDB5709BDC61B9ABD1E60D03EE4C4763E130B00BED666C33C30E7FF3D35A2AF3D57A98DBD883718BEDC8452BC84DA59BEE5A9A0BD84AFC53E3D0F92BE871AA83C81AA8BBD6EEB8C3DF25FBDBE622839BEA49F75BEFA61A23D5581043ED44652BE3BDB593E1ED4C23D9DCE0ABE28B084BE19B6243E003E02BEF55BBBBD0A67C93D9E65293E0EEF69BE2D7576BD003C503EF87195BD1D04E53B150412BD25613DBE9D0368BEA3EA9F3DDC936E3EB2850D3A8B248F3E7B49443E861533BED2077F3BB33C74BDDB63463EFC87C13EF9C8B33DD2A1B4BD577221BEC11B7A3D0B9085BE93717DBE24FFA63E79E400BEBDDC303ED2820BBE4A91743EF7B1DFBC4EB78D3D98564D3E0CA06A3EAE4F5DBE46B0A4BE1B0ECCBD8180043D4313E8BD45C3C6BC91186EBEF2C55C3DA29E253EEC363B3E1919F73D3B714CBD8D62923E034C20BC990F0DBC055134BC2F6D983D1CCEF5BE2E19B23C6A22923D4F8C5ABE025FBC3EC34AF43A18375ABC7DB2EABEDB1DEC3D3C6E49BDE5EB84BE8670BCBEEA9A9B3D6429BC3D848570BE6737C8BEA282D13D2F9B0D3D8B352CBE8E26F7BDD269A6BD43D131BE57CE633E82EDACBE94AE2B3DA5B2F83DC47243BEA6C5ACBD956A083D136D7E3E560ADE3C1DC8A5BD897EE8B920A64D3E3C61933D08B3963DE55F373E86006FBE7A66D1BB30B87BBE853297BD09E0833B5907B43D7A94DF3D2F59B9BE3FEA253EC4E513BD15DAF33EEFE4A6BB1826453E3CF63EBD07ADCF3B31B4653D65E7B2BECEF4B33D501C3C3ED886273E4A45D53E852E443EA341A0BD2916843C2E5451BE3C1E36BD3A38B83C31442E3EDD2B913EEFB2B43DC390A5BCD052CBBD12FF833D65933DBED6CD0FBE922474BED7F66D3EE90B313E057DD9BDEF3D10BC29507D3C1B75BD3B29A251BE139BAFBDDAC81FBEA1A6BBBC052F03BEB7D5EC3DAAE5813E277833BD5E3D35BEE953933D27AF58BD957F2E3EFE76873D40C6ABBEB72D143E49828D3E2ABA4B3DA02A9BBC86CCFFBC3A3CB23E62359ABDED3293BEC1EC5CBD7405193FDB09ACBE27E1353DBD4B74BD6B11943EB09656BE3D683DBEFAB4BEBD0DC096BD9B734C3ED0BD47BE2D09443E47CFE43D287C8DBD980AC3BCF94488BC75532D3DDD39E13CB8074A3EE7CB773E6C9D063CDD6D8E3C6497DB3D7A53873E228214BD6AC8ADBD158AACBDB6D0A2BD46FD51BD2D7AB43DD7FDA33CDC4F72BDF5DF7DBD600681BE232D023EC1F8A43EFD142E3E5E1791BDEF1540BE2EAB993D7F04773B845192BE17A22C3CA54E373D2BC72BBDBE19C2BD9E3A083E248E8DBE472233BDC254563E0816663D542C903C259393BD4F4231BE52ACAFBDFD8B0B3EC51941BED73716BEEA02A6BDB436F63D0298813E084F103EC66F283EC67922BD92B61A3E71857C3E21BCDE3D8AE4B9BED117BC3E3A02CFBE804DA7BED95639BEA60DFE3D3BA26CBEE5CC1D3BCE356BBE8E3B84BCE5DF57BED335B4BD4F9AB9BDD130753DB38D3B3D5475C13DAE4AAB3DCDAA423EC6137F3DB612933DC4A285BDE77A103D9C9666BE43DA803EE9F7BCBD12B5F4BDD5BF57BE66E8C83DD26CA8BE82FA4C3E7524FC3C4D31693E1F0BBF3C369910BE3B4E3EBD7CD6173E78A7C83D3DC084BDB0FA743C660B993ECB04E6BE2FE47ABEF99B863D56F9A93D3FC814BEB7AB703DE412C5BEB7F22F3E9FFF0B3CD6C8813EBF68B8BECB629C3D0A3501BE9F46A3BEE6E33B3E735DE23DB67FF53D8C3BA53C86FBED3C6C31B7BD02993FBE90BA32BD5B989ABD0449F7BE07FE74BC9A4AD43D6DBA83BDD39033BE7FE4773D5EACB9BE93C3EF3C57AB973DDA892ABEFD7983BCC315BF3EE3AFA7BC2C712A3E027B62BD8DA0553E40E5413E10053FBD232CC3BD8B1D2F3C86709CBD1D1EA83BD8EE563EEE2E783E5C1F973E97FB30BECA89A8BD59FF93BE57D283BD",
      torch_tensor_32_torch.float32_8: "0x04000000D26941BE5234F83DCD10DBBAB498F3BB3C1263BE733F3C3E9C1492BEE2EA22BEA57C8F3EBC438D3EAE06263E8A613DBEC0A3923EDC95B0BD34515CBDE53C493E61A0F8BC4167D6BC2C9C873D808B913E6069603E0FC154BE20B49A3C7D2F29BDDFA38B3DED6F243DBA89E93DB86A37BE01634FBDC7E41E3D24B35BBE18DE8A3D",
      torch_tensor_32_8_1_1_torch.float32: "0x040000005761F93E455D3E3F28F4F73CEA70663EF5AA553EFCB99B3EC1AE313EC71A61BE3CBD3D3E775C88BE97B31EBE41EFFF3D4C0BB53E3E16EABD85EBDDBDCA0744BE0A25F3BD0C410CBF43AECABD62038ABCBB6338BEE0C60E3F4AD1B43E4591A8BD472D89BE8764D93D383201BF544C9D3EE779E93E7F5B01BF74D22DBF2DA5F6BD597CE23E2A28233ED347533FB887823D93EB6ABE4181B0BE15AE263F5CA01F3F0D152CBFE473EBBD09BC6D3E6A6DC7BCF44B093FB511FBBE097B893E5B3DD53D1700303FB0A8ACBD5D52E73EE11C303FDAA616BD189670BDA111E23EA06030BF6E11CF3D770D103DCD17813E75EF523EE1A92E3F8385773EAE5610BBE6E0F0BC4048943EFB6DA83E81FE87BEBB2664BE6C3E693E04CA47BE512AD13EF4B8893CBE1BCC3D57D386BE62CD003FC28E643F840CC33E560735BF6B0D2BBE46DF27BFC8C0CA3E9836A8BC9D2B72BD51A6D3BEFBD868BE7F1F173FBAE1713D2D6F273DC0E6E63E76D88BBEB0132B3E4A93ACBDC0A36E3EE89D3ABE0D5D00BFA7C2C63EB0DC27BD90470D3D1723A83EE00947BCD2AFC63D8216D03E952B2CBF841EF73E92E8F3BE8BEC983E6D770EBE6AA324BF7C25C53EACF11C3E6330CF3E52601F3ED479373D9925113FEC480E3EA314D93D86FF0DBEC77B613EDB4C8E3EB71C513D950BEDBE3867D2BEC33E1EBEA3A6873B0601223FDFD40FBD19E8B4BE0FC4A73E70CAA4BDD5F3293F51A7E3BD26A0B33E369ADE3D1FBF0A3FE0AA15BF98DF04BE10EDCB3D458F49BC6802AABE6590143FE84780BEAC2A2F3FD44DD83C40CBA23EFF9D863DD902273FCD3717BF52C791BE5CA1A1BE086733BEADCB8ABE2D51113F360907BD707FD5BE237DF63EC1BF0EBFA8EB2D3EDCA47FBE4ECD2ABE6066A43EA9C22F3F1F4E5A3E2D852C3E4D216FBE91E0813E56BB2ABF3AF899BE8BCF1CBFC259993E483406BEF466B33E734C5D3D25B941BE7E909ABE217D24BF1DC607BFF97E44BDFCFF3ABE5806A53EC716BEBEEC6BD03E37B630BE51DC233FBCD5BBBEAB8113BEBABD60BEF4D7363DC6F130BE6CFC9A3D6A7D10BEBD583DBEC6B17ABE6F34BB3DA729073E512F213EC95FA53E2DD9C9BDFB22B63E84C7FDBEC73D363FC3E90F3F7284093FE50AA83E40E98DBE1F3FDC3ED0291DBF85C5953E87F8D23E9C4C6F3ED565C63D9DDBE93E0F8430BD6B810E3EAB2D163F8962473E85729B3D38F57D3E1FE4CEBE3EF798BEB48C663DB02EF8BC7215153EF071A43E940BB6BE0B0E38BE3AED0D3F775757BEB58A11BE194E0BBD26FC10BF9A2345BDE652B73EF86B20BE2FE8CCBCE8D81DBEE902E2BC2C7CEE3EA901543E099475BE30DF12BE4A1738BE897097BE44CE3ABE1D495BBE7694233D66207F3FD44B2DBFB7FDB4BD480D803E183631BF48A9D23DC636F9BEABED91BD57990DBF58FF0BBE6E4822BF",
      torch_tensor_8_torch.float32_13: "0x04000000A61E873EF54986BDBC25B9BD244653BE5997DCBD24208A3D90E41EBE0870883E",
      torch_tensor_8_32_1_1_torch.float32: "0x040000004BCA2F3CAEB4D43E33AE3ABEA26BEFBDD0EDC33DD61216BD93B6C4BDB61E14BDFBD2D1BDE96915BE979692BCF22394BE8D3330BE72A1043E3B8F1F3EC58F8CBE8FC72C3EBABA61BE48C2B23DB930183E4454E83DA6644D3EFDB86C3E34A1B03C79A9033DFFCFFF3D1E9D883EC84EE3BDB623FABDDF4EC9BE5D1114BE2B7EAEBCAB88C7BE06521B3D0460C9BE08987EBE737C8FBED0AA093EE6048C3E73F4933D8EF5B5BC6531573EE635F4BD1BE9A8BD6302C83D20EB15BBCD29833DDD607A3BB9F2C13D7C1CD0BDC16F0B3D42EC90BDA855B13E0859133D60014C3DCDD8B3BD1913493E8AEA183D5A54D03DC53BC2BD2D4D24BEC942D93D2B326C3D674BADBE5A7386BDE5820D3DC25442BED280473D5847AEBCD79F543EAEEB2CBEF3B9D1BD3D1FC63D42C4893E4FE484BE2D33B8BE345768BE5FECCABE47DE2E3B48AC95BE3C098B3E645B10BD4CA3A63D7E82803EA234883D184D9D3E9A418EBE8090053EB9A55FBEA5E6C73D53EB23BE0F8C4EBEC4A82CBE239D82BECE8492BD6818883D3817BC3E4B161CBC5E08A73DB85528BEF5638E3D41E7673EA9809CBC5CB092BEA621713D28EE633E0B2B01BE1A7DAF3DF003C9BD67FB2EBED2CFEB3CA76652BC085BB3BD812026BED83E62BE3E96253E86A05B3EC168633E138D55BEEB0378BEE30698BCD311A33C659E213E3DEE11BD1E5FA4BED005523E021A81BE94DA903E66E5B0BE3203E6BD55E1AA3D96C5333EDC21CF3D92368F3E3BEF4DBE10C517BDD68B4F3E9F9C423DE8CB9C3C4DDA2B3EAAB7B6BCF9769CBE0BA7D23E5083C0BDC264F83CFE4949BEBD50013E8287833EC0F3C6BD452F54BD1BFA38BE172DD23ECE93313E9916FD3D6B711CBE398D873D13E9AABD9BF6CFBE1784D63C1548BF3E2446CABDF675BEBDE0C6F2BA5479DA3C8BB7973E5FFC153ED371853C86248E3D68692ABD26AD8C3EAC24ED3C3D63EE3D53C71EBE4AB8B2BD903ACD3C1BDE03BEF9B3F83ED4DD103E183B853EB12A453C1BB364BE23F0E93C9D40E7BB9A71E2BB04E51E3D656851BDC49DA23D4814CB3BF97BA0BEDA9601BE23C5853DDA4AEBBDB8590F3EDFD2B5BD436A8DBEBF52FFBD9E08733C57970FBC2C8D423ECF893B3C8485063E544D42BD597988BD681F89BE7758463D9EFA843DF29F9E3C6C2BACBD7C4C85BDA48A443E54B6113E88FF773C9957243E99FAA3BD7CF8413E6E81A73D684804BB709D0E3E94FFA83EE5888BBE5A2E89BE8C85C7BEA326B73DF969003E126DAA3D26D2073E1386493B8300353ECAFE9CBE4E81943EFFCD643E4F48A4BC77ECC1BECB2D303EAEE4C2BD4130243E342DDFBB7DC5CDBDFAF983BE452310BE666A183EF4D758BCE63A2B3D21981FBE8FC9B9BB5FC6043F2F5A153E82F4963EA5B223BE406E9CBEB585523ED34CB5BE8E369D3EA561583E164888BD74CA5B3D",
      torch_tensor_32_torch.float32_7: "0x04000000192FC73D593097BE01A35EBEEC130A3EECA318BE1A60B9BC716DE5BD7A668ABE8B448ABEBF51FD3D9F413B3E64645BBD0EF6783E7CC065BE648F9EBD3A1A86BEFA178D3E3D3F683DDA8A1B3C1EFC1ABE00C689BEB64E873E3A13093E4A5A60BDFADA8B3C6CEBAC3D2D5B11BE66CF953E04793A3D41D1703C1DB1403E05304FBE",
      torch_tensor_32_torch.float32_6: "0x04000000EF68083FFD9D8F3F39E97F3FC025193FC92EA83F92FA853F26265B3F0E4F7A3F6627AD3FA52F503F0A673A3FD72A583F87E4603F6C0A9B3F582C683F488E9D3F10471A3F3CF0873F8E85B13F7269723FDC66B33F0A00943FD28A053F0B66363F6CECB23F59986A3FADF8BC3FE678033FEE633B3F08CAB03FBDEBBA3FF7790B3F",
      torch_tensor_32_torch.float32_5: "0x040000007AD38F3F2714553FAB165D3FB063B03F92B9663F3E029F3F9054253F05FC683FD0549D3F0A2AAD3F1BE1783FF55D873FD5185C3FC68A443F8C03BD3FF0DA493FE722533F5CC3AE3F1087B43F3408543F7D86503F889B223F9C619F3FAA48673FF4324B3FFF8F143FE3BE593F6EA3943FE3C6133F807B9E3F79D21E3F9372BD3F",
      torch_tensor_32_torch.float32_4: "0x04000000F870333E8F8501BE75F56FBE0721B3BDD2E9F2BD61658C3E37221A3D8A7E53BE77E264BEA0031ABEE10D98BEC1A564BC80288D3BBB1A8FBE7A146A3D5C7D82BD4D1648BDF4B781BE1E87293EA45833BD9D39593D3A56AC3CDF6D9A3D4097173E64A430BDF79EA5BD9ABF7DBC68D37EBE85B0863DCA90F6BD544F6B3EA8C8923E",
      torch_tensor_32_1_5_5_torch.float32: "0x040000005E910F3EA7FBBE3DE058F7BD4347F83CF4D6243EE02B2E3EF56A873DCA60BABEB7DA393D785F403E260C12BD3784903EA62493BE3C6B90BD1A05AC3E3E1117BE5B377C3E0C440B3E80566D3DC878873EBA70C7BD87F02BBD7270EBBE797299BE8E28193C522DDBBEA862913D77FF0DBE205E5FBD6E02873D83EC0DBE6C0B433E133067BE170EE53D9B235FBEA7567CBDA89CEFBC6099D0BD1ABE583CCDF76D3E8F1A86BD9326093D8FBD7FBEF368C8BD736F7B3E5A201DBD3613133EAAB3D83DD0ED323EA6B42D3E9C9747BE67D98BBD1F69C73EBF8510BE847C89BD4B6D6BBEE597E43DB03BACBEF76512BED3D0B6BD0C6E1F3EABF81DBE3033A33CCD973E3E79EABEBD9F0582BD4AC915BD1A8023BCB419333EE6B483BE7F40DEBD08D7033E7FC08A3E439600BC4A7CD6BDA88D733DB82EDB3CE713423E559CA73E752080BEDD9796BE86780BBDBB2F37BEC57F7B3D7CB5363CCE104B3D6F38F83D9BE6D9BDEF2A243D762F843E573E85BE69CD013D8165163EDF6D93BD4DDB1CBE4CA819BDB2AD8B3D4F118FBD9DAC353ED2DF3BBE816FAA3C267D1CBE16F4313E99DFA3BEDCAB123EE53B663CE31FB1BE0F841C3E2DF552BE189D1EBEF719B43D4F70F8BDC2FAF5BD7E0C0EBC3D25713C34EBB23E5A3CAC3EAF9EE53EFFBA863EC501C9BDA89A3E3EB04AFFBDB36B203EB39B8EBE8AEBEBBD96C28FBE4BDCEABE0B1B853EDF54163EB7C832BEA0B4683DB0E378BE7361F9BDB23C6FBDC91E1E3EFB378F3EBE47AA3DCEF194BC5FE803BD2841F33E531EAABD8FA367BE6541E0BD03330D3D09131DBEED5BDA3DF5E0DF3D1B4B33BD49DB873E8C359FBE5F8A0C3EEA86B03D0A17583D0F6A3C3CE59C24BBA0C204BEA7E0033E23768EBEB5F751BE635770BECAE9263E0372F03E07A6723E65F8423ED761813EE3E7923EEF5EA13D6347863E6B97EA3E9D2135BD5D48BBBE545582BD1FE904BE2E3FB0BD45D3963BFB220D3E4BD1883DAF68B53E057E133E033BD43DA7984BBEB7D019BF085DFE3D07C0D13CA301293D577E743E77FCEF3CA01DBCBEA8C5723E394D1CBE75B7B6BDA68188BEE52669BEEFDF103E0F19533E47D349BED3703C3D74DB80BD0A1F5E3CE7DD1A3ECB813BBE233DD73CD8BA943E2027FEBEB75202BDE8F8413E5548CBBDE34FF83D98FB8ABD5F9691BE5B26F73D6C6C9EBE7F989BBD03D1513E043B4BBE9086503EB1621FBE37DF95BED4E734BE18396D3DC094E03DC53759BE8DA90B3CDDCFE23D119D1ABCDC878CBE137E973E427DDCBD37F6A2BE0F3C5D3B9891C4BD08A0713E0033F6BDFB4C743EA06B113E1DC9E83D53F46FBE27BBA83E649A9BBE57DA82BD34F7C0BD657CB93ED5A850BE37F740BD3FBE3F3EA539913E6229D4BD0F5AE33DD96597BE1F20BCBDF16CA63DC2C0643EB65A8EBC0362BF3EBA3871BBCC9C983EDB68CABEEC42AB3E5FA9A43A862F13BD8B1383BD266EC5BC28A8D43EBF97FDBD98582239F21735BE037C15BEF8E761BE284E66BE3AE53D3D2E14953ECCAB93BEE5C2633ED4A848BEDB61C2BD90CC8A3D6B8B383E4B48DFBD536FBCBD92994D3E2731EBBB1FE18A3ED3BC5F3D634078BE14AEBABEED2278BE5C4B87BDD05755BE28DBF7BE2900833D3B67A8BE7460353D9F528C3E69AA9CBE33B95C3E8C5A2E3E80734FBE0A1AA5BCB7512E3E95C7D0BE552D5ABE158E3EBD0D2F53BEE89BBFBE1B3474BE080B3F3DFC3FBF3D3B3E10BE431AD5BDD494383DBAD466BEB044E43C89E2413EBB1A2BBE224E37BD07188D3E4F50AEBEAC5640BD8D80693D537B6FBE3D6AE33E2FDC633E8F3B1E3D5E4E2FBDD63EBDBE35A6B83C2F1E233D73B13EBEBD8EC03E3F2391BC18E210BDA3D85E3D6A49763E83B3FA3D33D6013F614E47BE70FC14BE985A6C3D70892CBEFDAB673EB8D9F4BDFF62D93DB375FB3D85B0C73D70E430BE653AD7BD3B5CDABD47A4553ED9E481BEC1F6803E1056D73C6AD900BEABB790BE85F2B4BC3B9BA3BE13A876BA30F0693EA7C1053CDBC2F93C6FDF4DBE38AB5DBE687253BE277D35BEE7E6303E2CF83BBEE29DF4BC851C1C3ECA4FD2BC5BE0C7BE0523C0BCCD3667BC5B6542BD4C3B9FBE902C4EBE5F4A843EB2FE53BE8DDFAA3E72E635BE82E5733C3454CC3EBB871F3D93A38BBE2D237F3C8B1101BD03038D3E1BF3B03D6F3EACBE54CD8CBE5239AEBD166F323EA9D9973D54E447BC5E8F2D3E0F05D3BDAAF52D3EB01EF5BBB9D5AB3EC3BC843E93EF673E52B8A7BE482CB6BCADF3D1BD87614EBE525F733C4F4DF83DB7B265BE46DE133E6296DCBD96D842BE0F7AEDBE286E15BB8594583C1C31A23D4B0F0B3D7F8ADB3C77BFCFBD43C3513E089474BEED922B3E7F1F123EE5C6B2BC9FA113BDEF210EBE9CFF9FBE78AEEB3D2F84ECBD9B6614BE9648ABBE8EF211BE3407873DB285FCBDBBC4F53C30D964BECAA3A0BEF0DA1C3E98F4883D83107C3E0CCB83BE40F4343EAD41D53D6FB0A9BEE35804BE38CC75BE9EE988BE1C75273E7362DE3D9089E93D185F67BDA26577BDF011E6BD83900ABE8B9E69BEEF71CCBD1CD7B23D2A0B613E4BBD91BB75A47CBE0A83FD3C05D5E53E9F759DBE5662303EE337A5BEECA49EBDA38A643EAA97913E77BD7FBE5BA1A63D9B1BA9BB2BA961BE87AA723E9A5018BDDCC885BE88A3423C3C2DC53D07D5A4BE8A90753E0160CB3D9FFF19BE77569CBDCAFECEBB8D3665BE2D8D55BC1D7784BEFBDE88BEA9A2963E8806FDBEF63DA3BE27574B3E7D5FEA3D75E220BECB4603BD0043ACBEBA70913DF700C0BECDD00BBE99CD3D3D94FE34BE6B7D3F3ED3A95B3E7556333DD3CA6B3EE7FD98BD739C343E5107823C3C064B3E0AFB753E040EB1BD017F0DBD8D7DD13E6A83123DEAD29E3EF8B8773E8A0A5EBEDD5DFABE1C33083EDA5E10BF0B6E92BCEF74373D3A74DCBDB23D923DBFBDADBCE4F11D3C16813CBEA3BC743E53D51E3C6A0849BE3B8C723EBEAB10BE9161CCBE921E883D0B12C6BDD4AD363ED13ABBBEB2583E3E19D8153EA77BA3BDE2D058BE25ECF2BDE8BC733E5FA1993D3BBC55BE0AFDD9BDD94011BEF2A2BA3E9DE6BF3C1247BCBDA43939BE7A0928BEB7950FBE5A468A3E3B8996BE27678F3ECBBFF43E7A0FBBBD0A28FCBEEB531E3E829555BD83CA43BD09C9A53E032A75BE3B269EBB0F90D63DD437313D5B9F4F3DE07D383D67CAB43DBFF9FD3D226F9EBE76D0A0BD6CBB0D3EBDE88BBE5AA225BEE8A1BEBD8FC7403E0F38C13DBC79083DCAEA523EF13AA33E9D05143DCFEBB83EA5D012BF07BE503E269E85BEAB85FE3DCD5C5E3EBB7A483D0019BDBDD79F80BE1BB33E3D2361B53D3EB20ABD9DDC703E953B293E2A1606BEA97B85BEF8BA04BE4E51343EAB470F3F78034D3EFD1D14BE8B507E3EE7FCF7BE58AE3ABF98DCD7BE9FF959BE807981BEE26D0F3D9BF3363E3A54843CFE0F1D3EE8536BBEFCE483BD27EC9FBED32E063E23CCD0BDB0757F3E8B65B9BDB7AFC3BE7B2C563C1CBBA63C99F73A3D85C9C33B6BCA553EE8606EBE230A89BD97745F3DE3448A3C8AA1D4BE7FCCAD3DC77AB43C2A6F0CBEBB4B1EBE9D82A83ED991B7BCE71A8FBEAA34943E888F1B3DD2C45E3EC38E413D5E9332BED89F65BDD35406BEBCCC2BBC4B62323D170884BE9561CC3AE2EE50BEE63A84BD1A67223E88DC92BB30CF5B3EE1F9A73DEF58C3BD7C6B843D34F110BDB22251BDB8AD50BEDE4E91BD437C27BE2F47BCBDFA6E2B3EFB1894BD35BCB3BD6C71923D95F49CBD1ACF57BC485DBE3DE7F24ABE172971BE7D8D5C3D837FC1BE8F0B8ABEF2299E3E1B0B29BE11F02D3E2F343DBBBCA098BE5AAFFFBD92CD4D3EC46F27BDD5E0423DD01D2DBEDB497C3E5C2881BE1F9C5C3E87CC0DBE5073283E629985BEC391BDBE4CD012BE0F9276BE0562DB3DCFA0EBBE28037EBED88944BD9BA2993D49D407BDECAD87BE76B522BE7C62B1BD3764223EBB91103EC2A5DA3B18E860BE955CF23C5857CD3E7F31183E2859AD3E0DB87EBADF23BDBD7859AF3DDF7C49BEE4A6843D6622023E0FBCB13D738F7DBDAACEF4BD1500193E8D8467BEEC6CB63DDB93053D17AABFBC5351BA3D3A347FBE7A544C3F6DA40ABC78EB65BEC00250BE1DFA643EFB40053E8B7DC03DC9AE92BEED6DDEBDAA6A8DBC7633003E95373EBE4C6E243D37C2503D2F2413BEFC3ECC3E0EE90DBEFF921CBD704F7BBE4A23553B1A62F0BDE4700F3E8F73823E37D6743E80913CBEF70D3B3EE2686ABD633E153CF415803E40967DBD0AD4A43DDC9230BD4B9CE4BE38BF683E0A30E7BD87DF313E670067BE1F3DB6BD90AAC5BC1712B13C471C0F3E9F8A6FBED807713C4B10B33D9C0A423EFA11693D550C35BE4FDAC8BD6759EBBC3D05C8BEAAAA5B3C0B30B5BDE2C065BDC3F9CCBECF8584BE3A5B34BE525FDEBA35B8C1BD39A64B3EE74038BEC75CA3BEFD2443BD628DFA3DEEDFA13CF1299CBDBA060CBE80EFFEBD1FA3F7BDC9A5B8BD1B0EAE3E23D8B3BD0B757A3E9B7F58BEE2A169BB9ACC79BEE46DA6BE",
      torch_tensor_32_torch.float32_3: "0x04000000ED745E3D23C0853E00250EBE84A5E3BDAD31FE3DE4A89BBD4A991B3D168F413E4D976C3C551C513E4A9606BE19CCF93DEDE3ED3C14496CBE272209BD2417F03D6C1D3DBE055D823E8A632CBE2172273EDAE00A3D437632BEE59C673EB8F48BBDE4C13EBD7F96B0BD9C4F98BE447D353E832D0BBE4E21383E091B123E5F7B263E",
      torch_tensor_32_torch.float32_2: "0x04000000B4F9503FD38B523F0E1D4B3F64F9493F9058873FE3A3983FB2C28C3F8E29B33FE4D86F3FD2A9923F7C0A163F5624A83FEEFFB43F2880983F3A9A2D3F053D7B3F5232153FB19E0B3F6860B03F50C29D3FED60B03FEC49A93F6AAC6B3F99A09D3FF92D433F10D0173F55EE6B3F2D65343FD6A8BB3F95E8173FD8BCBB3F1A5B6A3F",
      torch_tensor_32_torch.float32_1: "0x040000009803B93FBC0DA33FA5667A3F1213453F64A2BD3FA458493F70B25B3F2210833FF0B25B3F85F47A3FBCDF613F3F12343F64A0803F645D9A3F9109033FB55A963FB347893F6FB42D3FECD6AE3FB6CFA93FFA65943FC3E54C3F343B8F3F02979D3FEB066D3F45EE483F5639813FFA19143FE60CAD3F1449863FBEDB473F9618863F",
      torch_tensor_32_torch.float32: "0x040000000145DB3D87C7C53D238481BE40F989BCD943FEBDBF4E683E91A2ED3D34E1F43B9A1B8BBEBC2E8DBE948B80BE4DE9563ECD3A403E961588BE623884BEC6C77F3E65C8F73DA69541BEDA040EBD45653D3E6450223E27BC41BC128EFFBDF1B2CEBDF882B7BD5BA93EBEE4E54ABE417C593E24EA4B3D42A3C93DEE3E5FBE3DD1633D",
      torch_tensor_32_16_1_1_torch.float32: "0x04000000645500BF174FE5BDF3723B3C1E4287BDD79E8D3EA864933CB0D9A53CF7FEBEBE2EDF9ABDCF41163EF7E598BE0DB46ABE44B4DE3E6BB0A1BD1500A0BD1CD1353E3490933DA60CA9BE23EE093ED5DE76BCD5FB8C3D3F5393BDB59D5BBDB2630C3E1D7373BD00E55ABE6940DABED65A61BC36AC9DBB99BE84BE63BD91BD4A5206BE781632BE9E03113FA13286BE958DC53E34A8663DF54EC43C58BF873EDB30A13CF862F7BD20AFC1BD99B632BE6D33FE3E77F9213E2C5A153E8B92D83E21992FBE1EA182BE1DF78CBE6AA26F3E6A98E13EC834833E0FDEA6BEF0B50EBE1829A73E58AB4FBE23CDF4BB14088ABE752845BDD3A538BE61DCAA3E334C683E59894FBE6C9A41BD4021A0BE1E902ABEAECB2C3E133926BDB7FB683BABC6D3BC25A9493EE98946BE5FBE603DF34055BDC6312F3EBE035A3E5E10EABEF2584EBE2ECB573D6ECB0E3ECA36343E1DF1DE3D7B58F8BD444CB2BD5DA1523DEFC9223EFD0080BB1FC9123DD2C1A0BEB06C463D78970C3EC3631B3E0777EABD7614DD3D38ADF93EDF94783CA335623EF217593E69CD2BBFA86DFE3EB9CD9E3D991E7C3DD2079D3E8988DCBC9C9399BDD1FEA5BE29491B3DBEA99A3E5A97673EF7D62FBEB26E1E3ECED7B9BDDDDD603DA499E33BDC1DCFBE381EE23EFD0769BE9923B9BE40DCAFBEA4E6C93D7511183E302B743E1A811D3DBDE14ABE8B96EF3E2E823C3EDF07F03C526F773C2CC7E8BD7B9A82BE47B203BD875759BE7A590CBE01D1883EBFB783BEBBB74C3E193A223E83DD803E2E640ABE9B873DBE34F04E3E4DFF5CBE61E096BDACFC8ABE1DA4E23DFC8F74BD832634BD5B53543E9554DF3E7E90AA3E1B1951BE8113ABBE2F213D3E56CDA23DF75B90BC1686B33DCF34023EE58AA13EEDEC99BEAD00793EDC16203EFF98EA3D8589ED3D841B88BD6EB42BBE0985C73E022308BEE4BDE53DFE8D51BE7932E23EF925C4BD0E0618BE236439BE78FA6EBE14529ABE6CE9DCBC8B5CB93EB5F83ABE6CA6013E96CFF23E042C22BE82A6343E532F69BE907D3E3C02C20CBE757F33BFA4EC28BEAC9D263ED4B8043F0C982E3E66783FBE3BB3073E12B3DABDE52A91BEF33E6B3C64D17D3E900902BE186A893E22F1E33DAEFF2ABECDE5AFBEAB6FA0BEFDC174BE94FD4EBE82171EBDAE04FFBC36E49E3E00013DBE99C057BC2648D83E4EA64B3D7C0EA9BE0C8CA33DC6481EBEAE1DF43D9753A53EB3E8963E2CC98D3EBE1BA83CFC2E7C3E316154BDC984313EEB46463E82EE8A3DB1C1CCBDE830663D5B78FD3E1348EB3C8B8ED5BE58C4F03E31EFAFBE0B74663E0AA31DBD1BF78DBE1581743ED7DFD1BCBA83C83D68543E3E574BB73E9C5E5BBEC94E303E41AA383A0AFB153E9AEF63BEC187C4BE885DCA3B400897BDD3BF57BEFB94F4BD74E956BE3EA56BBEB36999BEED19F93DC679173D5CBE8A3E1305B73DEB02793D6582223FF82C973C5334D7BE669CD03E535EC2BE635DDB3EAACEB63E5A2179BEE698A13C4E62233E51616A3ED97661BECD948E3EC48B9D3E6908503BBCED433E28AC8D3C48907EBE24CF16BEB237BDBE44D00BBE16C8563DF62BAABDDE646A3E21AC9E3EF82A7ABEE2113D3EC569E63C4979923EF7966FBE0B354A3EEFFC103F0CBCB2BED48ED13D3FC7343EA0022EBE0F231D3DA553B1BDA68C22BF69B8BC3D694F45BD3437F9BD8F62093EA991D53DD9A180BEAB282D3E8ED914BE82FA9C3E622ACABD0B433F3FFDAEBDBE2FCF493EFA81223ECF2C3E3E33BE05BEC9A2973E0B18D83D22740BBF1F6CF7BE00EA6CBE97E893BE74A2D7BC7DB71CBEBA0CBBBD55CD353DDED4AF3E0E1B0A3FF4D1C53E18A6133E3E78F8BCCAA9A13E366AC8BD333083BD6A60993E783E8C3D556B2DBF0C6B043DCC3E20BFB9A6F33D34B6AF3EECBCEABC531F4ABE89AD7B3ECFBA833EEEAC763CC62CA43E4787D93E38E7BABE16A3983ED50D0E3E9411563EB65085BD6AAE6FBD274E07BE05D115BE620827BE2E5C0A3F7E114F3E5391B43D66A4223ECFA5BF3E95A2513E6507D6BEE1154A3B6392CB3ED94E31BEA7D5203FA210913E164D89BE387A5E3D908A9A3EA4A64A3EAF6534BE846E3B3D19D8AEBDF322423EC5E5FEBD19C5F6BE967F61BE48D5013F2753453E0961153D241393BDB76858BE242A6B3E56894EBD3DA111BE04C584BD005F313EDA92933EA4B3033FFD1BBC3DA9A0953DAD6BE93DEF9E74BEC288873D07F5373F00AD3CBEBFEED2BEBDF8D1BA014263BEF9C357BE4AFE95BCF2835BBE111BCD3D8B8C9E3C5D9B3A3ECB3A533E157229BE64AC6D3EADF81A3E65DC653E1428533EC7BE8C3E6294813E4C5E8F3E2F4D0E3DC3DEF13D0CA769BBF2B87A3E2F3FE23D2AF8F33ED8909CBEF0DE78BE4321B83EF11E863D42B85DBD83E8D7BE8CECA6BD4D11CE3D4BD73BBD1EEAD13DF5A8C13EED09CFBD21A7553EE19FA53E03A60CBE7AD00E3ED14765BD4E24FC3D8FACE03EDE83B03EA1BE1ABE0294B33EB1B7F1BD557A15BE503FC13EEC60983E4E28B5BC43C9453E44940A3EFE83C53DE1AC973ECE5CC6BD42D2AA3D2172183C8357A7BE6D2FF8BD9D82133CF3C1D93CABF93D3E3556AB3EFA96F93CD6D2E7BE0A0E183EE00BB43EC980893E7173483DC030373EC0AAA63D9123493E502FBA3D95279A3CD08A55BF29A8043F3E79A3BEA65089BE9AA91FBEDCBC00BE6CF931BDF1D026BE252E113EDB2C1B3E098A193D93E574BEC9E574BECDF31BBD83978C3D04F58D3EFB416A3E84FA3FBE91F71BBD5D6DB3BE4215803D1717A7BEEF5A733EB03FBFBED28448BEE79AA4BE7491863EEBF287BEB4C70BBF776FAD3E90F8E3BD5C547CBEC48306BDEC04DE3CF945993D9ACC68BE909A6DBEB66598BD026D1B3EA1D8273D46D2C039",
      torch_tensor_16_torch.float32_3: "0x0400000014E79FBCF1E1D5BDB7598B3E08D48CBE16822ABECD2D38BB59666FBE47776C3E0A1E8DBE1538C6BD847600BE9A2A34BB75F411BED08A5C3E3C3B84BE9A0922BE",
      torch_tensor_16_torch.float32_2: "0x040000004425603F5F53223FC22E863F5829AF3F78EBBC3F8950083F44D2963FA27A1D3F73BF963F7C3AA33F5E0F063F4C9C233FB0390D3FB1FF733F4474973F7F1B223F",
      torch_tensor_16_torch.float32_1: "0x04000000E6FC1C3FD06C403F9E85BF3F3232363F82FDAB3FB1D60B3FC531773FF2E0B93F5A42633FA2E2533F6169473FD87C233FDA88943F2AB1223FA2962E3F6598B73F",
      torch_tensor_16_torch.float32: "0x04000000A89A0CBE9CCE92BE705998BE9DCAD83D3AAA903E07DF3BBD2A60EEBD734B063E6204353E92D989BE22AC12BE30D4813EEDBB083E88988EBEB4C8B73B9DA168BE",
      torch_tensor_16_24_1_1_torch.float32: "0x0400000030EF65BEBD7B6DBD5646DD3D9E1E69BE9C3D80BEFD875EBE1334113EA86A093E357D933E9904CDBC377C133D45320D3E5DF50A3E69A675BCC38317BE82FC983D6BD38BBE95D79E3E35B9083DB60E5D3DC469AD3E1C04EBBD94B21A3E660F4BBEAF460B3E6DB62E3C782A94BE29673CBE22F9FE3DBFC235BA01F7A73DCE75023E515C81BE5E94B9BEB4183FBE4B1198BC350BD53D90EC61BD8D4AE6BD83A0AA3ED6F188BDC3DB9E3E3E6FB43E45BCAFBED61C78BE9B1F7E3C6D4117BE46DAB9BE5E1E97BEF8F75ABEC600C13EE8D8893EA53577BD19E6D03C018D5DBDB5B419BE226C80BE5A4F8A3E0353DA3DDE391BBE218C913EC360853BCB864C3E8DB5EDBD5B8DADBD452EE3BBB35E973EE5F997BEDAE8F33EDAB6A3BC276F5F3CE0B82BBE1DBE253E5125F7B97BA882BDD52CCF3D5CDB6CBE522518BC6EA1543E7A32563D6295ACBE46AC043DD397233E1DD733BEC9638E3D2798A0BD9EC6273E594FB9BE0A9687BDC781B9BE9548BB3DD2B006BED9F9433DAB5DD23D8B73DABDA87643BD9A90A33D46C2CB3C3D4AD0BD7C11F43DF1E02FBD1FB6233D7ACDDBBDFA9C573E88098EBD5D33883B4E3A23BE807C01BED2A50DBDE9F9B2BE342F603E7D02203D2D7268BE1CD6DEBB67992E3ECC80B73EB7B9973D5DE914BEAF2B1C3E5C0867BD6A31F73EE88384BCDBF55ABC3725B63E93A60FBE1A6A163EC915D33AF4E48ABE62D435BD2530A53EBEFE763C5390DA3D311A91BD754D30BE1DC6A13C39A19F3E7C82EABDF1402A3E022D57BE4F7FAB3DD29CBFBC4010613EB3100ABDB458283ECCA70CBE8FFAF73DC65A2B3C7BFE0BBE734DC8BC10352F3E4F8F993DCD100BBE22E701BE30A008BE84B766BE5D4960BEAE3D043E018C4E3EE25572BE5F7092BD927908BD1CA085BE8E4603BE9D2CA3BB6FA1863D4F60E9BCEDB728BE61D72C3EAFE7803E30AB623EE947CA3D9932873CB59DCB3DB37631BDF02CAB3E8DDDA73E83028C3E398E2EBE47B175BE1C2F3D3E14538D3E7E1131BED051683D4D6C213E5FB289BC9F2AC4BC4C7A0B3E49BD12BEF771F2BD146EAFBEB7B4363D398FBCBC22ECEBBCF1263B3C7E5681BEC2BE043E8530A33C428BBCBE8F15CE3CDC7CE03D853168BD30E556BC9FF4B23D5E290FBE443B4FBDCBB85EBEDE69853E5E42CC3D58A150BEC2E813BD31DC41BD01BF893C8AEA033DE9B6E53DD13E273ECD9EA6BD0F5AFB3DF450443EA67C373D196449BDEE9400BE7F845DBE4D749BBAB0CA92BC000512BEC9C6FFBDCDB2093E25E6373E79F44FBE954A06BE7BFBEBBAFF6DFDBDE55A32BD4A823CBEDA5E6E3E96B516BC9AF2C53E240BA4BE4A36E33D71AB66BE38CD51BDA2B0C4BDFBA2863D7904893EFCEBC1BDA100063ECCC7AABD20FD5CBEFF58323E3AF0EABDA1CE63BC53FB183E0B187DBE49D0883EED37F5BD60AF343EC3EBDBBD78CAFCBA485BC13ED5FA4CBE3B13F2BC091E633D7DD255BE97773CBC588D99BE1FB1D93DCEF1023E190C97BED10BEC3D7FB3CE3D75DB90BE520FC6BD55195BBD8D455FBE412C30BE54BB283EF6CD85BD8C4DD2BE33EDCABD987D38BD1AA7E0BE359312BF981581BEDE2BC73DCF904DBE9E98A13D2B3185BB40A8CD3E6075B8BE68E0573E65AFF1BCD4299FBD78D4943E367CF6BC063E90BE194A39BE57483FBEF42BAD3C14B3753E52A2863CF3CB9D3E0424473DD44C783E4A6E8A3ED9F5A3BE1927023F573D053EF76468BE8416B83D0F6F8CBA8EC08CBD7791F1BD69C46E3E3D3282BDBBBCCCBD6C53843EA356703EFB8BD13EFF0CE5BC0401D0BD3246FE3C1428953EE1E587BD36D9CE3E6C9988BC544E033E4B6B1BBEE0AE63BE07391ABEC576B2BC4E62573E1F30B9BDE30A33BE266984BDA5D161BE3324E73D072153BE74E9103ECBABB7BD9A7A12BE66B54CBEBD7AE33D5C168CBE7C6883BE40F929BE4AAF4C3E76D3763DDFACEC3D4EB2BC3EF61E813ED25BBE3D44179E3C7D13303E5A8549BE36BD38BEDF9E423E302FBEBD51709F3E5C0987BD2C05083EEB278B3DFE37E93CEE825C3DBB97C53DA9707ABC8912A33ECF6F08BE3010A3BEE457423E61286D3E8446263C0A8E85BE8212473D8A620BBF3DCE63BE0A828B3E4B57CABDEAF90D3E421D1E3EACC928BE804AB139CFD9F1BE6E4B793D1B1F5C3D",
      torch_tensor_24_torch.float32_7: "0x04000000A977D93D00AB3FBE00E902BB743CABBDD76A37BEB38F6F3E7A8097BE8A6F593E201A98BD0BEE2BBED92495BE37B591BE5CECD3BDFA33463EB7B4733DB66360BE568F813E35AF7B3E7556FF3DE85C963E679E4C3ECD6A2E3D0D52543EA00A2FBE",
      torch_tensor_24_torch.float32_6: "0x040000002FE22A3FFD637C3FB725733F58D9893F8699603F46DD763F15C80B3FA3094A3F76649D3F8EA2B73FC831B83F931B8C3FA434673F84FEB03F07E2823F25A27D3FE253823F1FB1303F48725A3FA3910C3F4701743F5770043F9DC0893FB8C77F3F",
      torch_tensor_24_torch.float32_5: "0x04000000A3300F3F5AE89A3F223D853F3593A63F980F923FDAC8813F7396AA3F6A3B4C3F3A7A1E3FD641243F56EEAD3F1659813FF6F2173F7221963F79D77B3FD011343FB013B83F4A2BA53FFF30B63FA7276B3F62DE303FAAB8133FDE7A873F364B263F",
      torch_tensor_24_torch.float32_4: "0x04000000BD2F1FBD281E20BE714758BD952073BE07D6503E6AB8F2BD9C44BD3D1ADE8C3EE477CF3D14FC813CC38E983E40FA97BE18438E3E962A85BEDD40983EF464C33CE0893CBE05D9D1BDA7BD1DBE0F35383E0CF4833E35C4393EB5A1603E1117943E",
      torch_tensor_24_1_3_3_torch.float32: "0x04000000B252C4BEC85EF43EC628993EACE13CBDDB1302BF5EA1653F52A70EBF97E19C3EC2D9D83D77F02E3F5EEFE83DE6AE2DBE19571D3F107180BDA4BA50BE51A81BBF83CE02BBDC8D7DBD115F92BEBB2DB8BDDF03233DD61D45BE2E7A593D8C57FDBBE260D2BEE04CA53E4DD084BADADCBF3D5603203D7EC38C3EEB00E33D9014A1BB4FDB4CBFE735A73E709FC8BE91B78B3EA3ACED3D90A7B53E4B7882BE2BDAACBE3008BD3EB265DCBAB2A63EBEF26604BFB69304BF165D60BE912B1DBED87396BCEF55933E361C65BEEDAB233FCBC9053E4512833DF52DA8BE9F802CBD2B90603DFAE7F83D362A133F8CA362BE1F9C2FBFC84FBF3DE402803E4C655CBE1C1149BEEF47173F593CA1BDF32982BEE69B5ABE4C11CB3E960896BD3CA51CBE783452BD007D9ABE6CC46D3E00E7F23D27D807BF0B74683E26D3723E649C95BDFEC6BE3EC0E98CBE876E95BEA1A8A2BE386540BE34A832BDE25EA8BE7DB81A3EEFB242BEF947253F184F4BBE9791D63E3AB991BE8613B73E3E4544BFFED9043DA73BBABCC01A023F500AADBEDEDF053E5F43423D1317F23D88F1223EA6EF893D4EEFC4BE6931813E5CD692BED80C723ECE0892BEC0E1E1BE2C37E1BDC325173E7CB768BDF4A9263F826208BE8817E23E859B013F37058B3E1F0B343E4DFB813E8C73F13EE1B90F3F69C4963E63D4743E0CD8883EBAFB97BE7BF972BE2AC3CA3E2B174B3D966406BC1E871DBEB7CA5ABE11F797BE07FB69BC6F31023EA4029ABE3E13613E286417BEF3D9053F0729363F12593FBEEFE997BE85B1A6BD2A5671BECACA08BF9E68343FEE580B3E00D819BE875B01BFB8828DBD77AE18BFE733C0BE5BAEE7BE1829393EA705B9BE26A3963E9EECA23E17BED4BE2AA134BF8BEADC3E6173A53D16D6DEBDB83410BEF63C4E3E0A0AC9BEA7C1963EFEED063FE646C13E8AF54EBE6DF701BE5EFD723ED23A81BEC875103D021907BE148270BE7F5186BC80F290BD44041F3F5A59983E8FD5DA3EBBF3453E5752F6BD4EF4D73D5276873DD4AE29BEF8ED953E0E5A80BE94DC783EE48335BEA727C8BD7BE3023ED83207BD34AB91BE9A3FBDBEF239E83EEC872EBD00960DBDD2FDA83E1028353EEB1DD9BEE45A833EF70B963DFB4854BE77F39B3EA79B4DBE4E5C033FB7CC893DA9291C3E924819BFE9798DBDBCC8C4BE8CBC99BA893583BCFC2703BF7BEA643E2CFCCD3D03BD60BE",
      torch_tensor_24_torch.float32_3: "0x04000000EC9E90BE771A6FBD6AEC293E572524BD975865BDBAD1C83C6145C6BC3D4A5ABD62A8C2BD10A9173D206295BC242D30BDFF7C9BBD4510A03D7948EABDA7858DBC4D193CBD5567583E13C6003EE4B8003E0114F1BAEDA142BE4786A43C745071BE",
      torch_tensor_24_torch.float32_2: "0x040000003263923F6F4EA53F6064543FB459803FEA01613F55CA683F3AAD983F816B4E3FB242793F0C86B63F2006953F87B8BE3FDB117A3FF4AD513F664AB83F258D2F3F1ADD9D3FB11EB63FCCA2373F8235663F39C8B93F61A9753FF7B50F3FCE04393F",
      torch_tensor_24_torch.float32_1: "0x040000001A8EBB3F1F4B8A3F759E9E3F3FF7743F775D4F3F6676B73F3A43083FD66E963F56CF473FE883573F26DBB03F10550B3F43CD6E3FD68C543F80E9AE3F18071F3F85E8663FD4EE4C3F7EA1AF3F8543B23F3452813F5EB2993FACF0BF3F1A0C123F",
      torch_tensor_24_torch.float32: "0x040000001AD9D63BF6B9963EB7A930BD03B7923EE94F3FBED95F713E32AEE63D74D505BE359997BE8E300ABE209F103EA553943ECE1377BE62260ABE4991DA3D34F898BDAFEB82BEE1B0CEBD5ABEC33D606C95BE2F49E4BD1976343E4F60123ED64F03BE",
      torch_tensor_24_8_1_1_torch.float32: "0x040000001F488E3E978FD8BECD2C30BFC6254BBE4F17563F86523CBEEB72693C3ADF3DBC57DBF23E4A39ADBE64830B3FB64D04BE64B88F3D1EB3983E591DA9BE4743883EE1DB3FBF994052BE8043B9BCD16506BFBA5A74BE70FFA33EFCEC0EBFBF180ABE026C01BF54057E3D21EB783E84CDD3BE1AF647BF3271EE3E3BE3673E15E314BEC2677DBFAA6E07BE03CB4B3FB435ACBE136E8B3E51BFEE3DA6DABE3C9292763E54DB6E3E2148B8BDD8828CBE4820453E6419CEBEB060843DC69EFABDD5D6DF3D9B6B6A3D17391DBF91593F3EBF2E653E824B2ABE8765A5BE1E2D00BBA9E8F7BDCC6D663D23C322BEA24EE73D0C42EB3D6534303E7CEAB63D9C7215BF328D13BFB3FA593EB375613EBA5B993E41EEE53D7B06803FA6F7BDBE1FC61FBF3CA1873E1ACEE4BEDA3932BF2E5173BEBA2EBF3E813B153E47896CBE60D9863EE15638BD518C90BE9B36553DD50033BE4706C1BD80289CBD00A6EABE42D9873E65FEED3EDB2B163E049390BE4A4FDC3E4EE907BE498F07BE72E6F0BE29B0D13E53D8E03DA6443EBE3329123D3932253C276C9D3E41A63CBDB073943EE09286BE7423A23DF915503EAE5308BEE61A06BE2BF08ABD28A5C3BE1FFFB7BEF1E35ABC14E8533E9CC703BFAD1E71BDE668A0BEA6A3673D6779F23D2E5E3D3EAC920CBE4361903EDE1276BC1B1F533FFD9F86BB2F57CE3E2D4C3CBCBC8A363F6C019CBD2D58213D61DC8DBEF68AACBEBE4B453E2488D33DBD82843E1D529BBE18B1D1BEEC4C433F0CE5BB3E8D8313BFC586F73DFE75AF3E2B729F3EC7B389BEC3BA79BEE3EF5EBD4FD705BF9AA80BBE402880BEEDE9E3BE0B4C8E3EF69B63BEAD24B33E6421623E2031BEBD4795BABEA573273EEF1BD2BCA687F03B521AD13E8242A83B7A7C9ABB40CA123FEF5E06BE45202B3E4B2485BD50631F3F3F3AED3E9020C2BD367258BE9BB711BFA316873B2617563DCE37FFBDBE8D3ABC01CE06BE6ABFDABC35377D3ED48A7A3E080D893D106D043FAC08C6BDF510453E950808BF75DB6F3CE2A0D8BDEE41C0BEAFA335BF43F55D3E9AE2E8BD3F9211BF69FEC8BEC0550EBECA2F2EBE",
      torch_tensor_8_torch.float32_12: "0x04000000CD6BA1BBAD5791BE2B1311BE9F14A03D19BFC4BDA71A3CBE4DEC9A3DBE3C5B3E",
      torch_tensor_8_torch.float32_11: "0x040000003624613FAFD1B53F8636293F99671E3F051A673F5CC1843F7017AA3F18B6913F",
      torch_tensor_8_torch.float32_10: "0x04000000E77D093F2E139A3F42BFB53F00F08B3F6AD9833F17226A3FFC751B3F4F1E883F",
      torch_tensor_8_torch.float32_9: "0x040000005428173DEC13663EE17E843E4DAEF33B2495993E4DECCA3DB7AACA3D29BCDE3D",
      torch_tensor_8_8_1_1_torch.float32: "0x04000000EDD31F3DB42401BF7AE0D23E5FBCED3E51D8D0BEAB5DDB3E5E032B3F4F0C54BD6A9135BE1E7F673F99BC083E8FB0AA3E0DC2F1BD0B76B7BE1C8EE93D3BAF88BDF5B0203D43801BBD18B59DBE83F783BEC64DE83E755AC1BC645143BF6A7ED0BD00710CBF6A9FBD3D042FC0BED3C7ABBDA2BBCB3D0C6D9B3E063CD0BD163821BCEA42B3BD7A56C7BE6225623EB47B68BE29F6033FFC28A1BDC88CB13EBC8EFD3E39CB803EED86F7BE6C0F27BE6390FDBD990E68BE77ABC0BEC816C4BEA36DD3BEC19DC83C3184F9BEDA91A0BE8CC4E9BED67ADEBE8CB0E7BE34D072BE45D5CFBE267222BF2D71FA3D3D80FF3EE8E6E5BEF5C8353DEC4CFCBD1D09423E00094F3C",
      torch_tensor_8_torch.float32_8: "0x040000008DC18B3E7701CC3DF962E03D6D835A3D7BFD303E14BEAABC605166BE54A8873E",
      torch_tensor_8_2_1_1_torch.float32: "0x04000000B59FE3BD9D7A0D3F96E74FBF2C5E4D3F3E38243FB4AFA13E481685BF253AAA3E2FB4B03FABAC913D851AA4BE2C3D2D3FF97D51BF631B093FCD0691BFED20FABD",
      torch_tensor_2_torch.float32: "0x04000000AE5C243EECF8B23D",
      torch_tensor_2_8_1_1_torch.float32: "0x0400000079EA3B3E4A5DDC3D44A79A3FB202C6BD413808BF479449BEA166A5BEC561183DC512ECBD64678E3D771D203CD77E443DC4D2673E420E2C3FCF77A5BD9A57BCBE",
      torch_tensor_8_torch.float32_7: "0x04000000F0E498BE55077CBEEA0242BEB8198B3E9626273E528EC83DF1E92D3EBD25503D",
      torch_tensor_8_torch.float32_6: "0x0400000072466D3FA1C5573F2C50A03F6CBA613FDCEC123FD58E103F7ECCBD3F56DC9C3F",
      torch_tensor_8_torch.float32_5: "0x04000000D32D5D3FEAFB1F3FAA6F803F10EBA03FF4E98B3F64937B3F7436983F4B470B3F",
      torch_tensor_8_torch.float32_4: "0x04000000FE085B3E115877BEEA66713E8F6B0C3E4FF0CB3D4671443E141270BDE2EF11BE",
      torch_tensor_8_1_3_3_torch.float32: "0x040000002A408D3E13D2E2BEC26DB73CD5488B3ECFBA1A3DCE8CC23E1E57913EFDDB113EF2867F3E2EC60DBF5A6AB6BC39E30BBE538069BD339E863E48522ABE58B7ACBC1DF6A7BDB0FE49BD485FAB3C64F2DFBD42408ABEDC4599BE084588BEAA1F6DBE42BCCB3E748639BDBB24393E59C70A3D4079B1BEDB6E2B3FDDCB0EBF6480E33D948F0B3F42238A3CE241253E47B8D43EBCB5913D2279CE3ECB38093E7A5C043F6EA825BF7C87123EB7493C3FC3F3F53EBCA8A9BDF01C673EEF45A93E29692ABE74820CBF4FA7093E44294F3D02AE643D0FBB973EF29F0DBED35AEBBEF6049F3EA7BCF23E0213743DEEE0D73E745C80BE6E8041BE83CEF4BD6A76573EF22C533E2AE2B4BED8A7283FB80E67BE5D48873EE0CD443EFE7B3DBECE9D0F3E5F4D323F",
      torch_tensor_8_torch.float32_3: "0x04000000C84168BEFF13CBBDC490383D15530ABE7B83323E4BD216BE2C12B73D412E5D3E",
      torch_tensor_8_torch.float32_2: "0x040000003F3EB83F914C2A3F4B1D2D3F92115B3F7917193F52D5BC3F9DA9973F557A3A3F",
      torch_tensor_8_torch.float32_1: "0x04000000C6A8B13F7618A33F247F943F761B8B3FF7B2843FAEDFB73FD048823F58DF983F",
      torch_tensor_8_torch.float32: "0x0400000030CD59BE36DA6FBE1CE892BE843B673DF52E713EDDFC43BECD7F25BDE94E403E",
      torch_tensor_8_3_3_3_torch.float32: "0x040000001BB095BE1C2A7ABDAD52A13ED3201F3E44AA9D3B356E68BDC087CABD878E0C3E174E07BEBE6A513E05C119BDDA28B4BCD0D3A93D49AAA5BED7D9FFBD7272BB3EE8A16ABDF8D61A3B7A5536BD781F323C2622C8BE5349A43EA5FA2F3E377F7A3E2CDF763E17E68CBD84AE70BE467190BD7204513E8A698ABB4552BE3E69FDB03D8420403D7767C63D4050F13D070E1C3B5D4AADBB6CEBABBDBA4A99BC8B57EFBDAC9289BE518CED3E7AAD643E0401393ED8AB99BDAA47B63E554C853CEF73E13DF120F53D1D6D80BE5DAB6FBE065F493EB0B62EBD2C6F6E3C0E59ADBE8B77883E0ACE9DBED7A0C23E60A0153D097BE93D54A152BEA923A13E8E81353E5597943C2509763E42B1803ED9FC4DBD0268A53DAF37673EC0B5F8BE5F6F3E3E2CBCD6BD2C277CBC103502BE748EAFBE3E9E31BE94E381BD188D1E3EE43C08BE35E2BB3E84AFC2BD95549D3EB8F381BD135DD43CA8302DBEB918C73DBE5A493EB58748BEBA9E17BEB05A06BDF0ECE33DA02127BEDBBC27BE51F660BE79A403BE5985783D2BFC213DE0C620BE053739BE2F4363BDE1F30F3D641DA5BE38DF513EDE4C8A3D59BA41BE85223ABD0430B9BCCBFC17BE87273C3E9A02E43DCFAE41BE5DFA09BE0D28FFBC869DD43D1A61673EA0C3B73E97DC4B3E0C746F3DE612813ED89090BE7934ABBEBBD3333E4710B93D3144283CEDBB24BE46A0A73E97234D3E319CF5BD35E20FBE39C9EEBD6DB526BED986253EA7562ABD99E0313CCBB1C83ED8370EBE7C7C0BBE669483BEAB28B3BD2F91BC3EDE8871BCC955A83C79DF56BEACE595BDEF06943E1AC5BCBE93D70EBD6DA3493EDC3D8EBEC36BCCBD8C67E6BD45BF443E5F2B80BEA133A13D29A09ABEA1D958BE565341BE329B8E3D8C70C1BEA5470B3BB4DE563E4BB72DBD2CEA6F3D165D983D15F6853EDE2D083C5859E83D2AAFA7BE5DBC10BC0ECD413E11E19B3D59D052BE5B984CBDAEA7FF3C750AD03E544C9E3D2E8D2DBEB17E46BE157EE5BCC933D73C40F0E13C340F0DBE6E5FC53DA59C0BBED0E6CEBE6EBC643DD8F6E63C18EF21BEBEC2053E8DFABC3E99E818BD44B5BB3E4F0B74BE5334CABED6C90D3D510504BE1B4E433D88EF923D427FB43EAA173F3E5C972EBE49F79C3E9037963D8BE3733EE4BB823E9397213EC72F133EE87BABB94DDD4C3E70E4A33EB8C322BD1B7A893E494FB4BD61A1303E8D211DBFDAE0233E"
    }
  }
#-}
