// A compute shader that sums rows.
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @rows(%x: memref<32xf32>, %y: memref<8xf32>) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
      %zero = arith.constant 0.0 : f32
      %row = gpu.thread_id x
      %sum = affine.for %j = 0 to 4 iter_args(%acc = %zero) -> f32 {
        %i = affine.apply affine_map<(row, j) -> (row * 4 + j)>(%row, %j)
        %value = memref.load %x[%i] : memref<32xf32>
        %root = math.sqrt %value : f32
        %next = arith.addf %acc, %root : f32
        affine.yield %next : f32
      }
      memref.store %sum, %y[%row] : memref<8xf32>
      gpu.return
    }
  }
}
