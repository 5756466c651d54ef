// Code on SPIR-V storage, which only the passes for SPIR-V can convert.

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @shade(%m: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %i: index, %c: i1) -> f32 {
    %v = memref.load %m[%i] : memref<8xf32, #spirv.storage_class<StorageBuffer>>
    %s = math.sqrt %v : f32
    %p = vector.broadcast %s : f32 to vector<2xf32>
    %d = vector.reduction <add>, %p : vector<2xf32> into f32
    %r = scf.if %c -> f32 {
      %n = arith.negf %d : f32
      scf.yield %n : f32
    } else {
      %u = ub.poison : f32
      scf.yield %u : f32
    }
    return %r : f32
  }
}
