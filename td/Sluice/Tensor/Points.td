// The injection points that all targets have, in the order that a compile passes them.

#ifndef SLUICE_TENSOR_POINTS_TD
#define SLUICE_TENSOR_POINTS_TD

include "Sluice/Schema/Steps.td"

def PreLayouts : InjectionPoint<"pre-layouts", "On each host function, with elementwise ops fused">;
def PreDispatch : InjectionPoint<"pre-dispatch", "On the module, with weights packed">;
def PreTile : InjectionPoint<"pre-tile", "On a kernel's function, whose root op has its config">;
def PreVectorize : InjectionPoint<"pre-vectorize", "Tiled to registers, still on tensors">;
def PostVectorize : InjectionPoint<"post-vectorize", "Vectors and loops, still on tensors">;
def PostBufferize : InjectionPoint<"post-bufferize", "One workgroup's vectors and loops, on buffers">;
def PreLink : InjectionPoint<"pre-link", "On the module, with every kernel an object">;

#endif // SLUICE_TENSOR_POINTS_TD
