# Runs Sluice's tools on a file that includes another. It needs no compiler of C or C++.

cmake_minimum_required(VERSION 3.25)
project(Functions NONE)

find_package(Sluice REQUIRED COMPONENTS Headers)

sluice_tablegen(reference SOURCE Target.td OUTPUT reference.md FLAGS --gen-reference)
sluice_compile(artifact SOURCE distances.mlir OUTPUT distances.sluice TD Target.td TARGETS mine)
add_dependencies(artifact reference)
