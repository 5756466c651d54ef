// A kernel, and transfers to its device.

gpu.module @kernels {
  gpu.func @reduce(%m: memref<32xf32>) workgroup(%shared: memref<32xf32, #gpu.address_space<workgroup>>) kernel {
    %i = gpu.thread_id x
    %one = arith.constant 1 : i32
    %width = arith.constant 32 : i32
    %v = memref.load %m[%i] : memref<32xf32>
    %other, %valid = gpu.shuffle xor %v, %one, %width : f32
    %e = math.erf %other : f32
    memref.store %e, %shared[%i] : memref<32xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.barrier
    gpu.return
  }
}

// -----

func.func @transfer(%h: memref<8xf32>) {
  %t0 = gpu.wait async
  %d, %t1 = gpu.alloc async [%t0] () : memref<8xf32>
  %t2 = gpu.memcpy async [%t1] %d, %h : memref<8xf32>, memref<8xf32>
  %t3 = gpu.dealloc async [%t2] %d : memref<8xf32>
  gpu.wait [%t3]
  return
}
