cmake_minimum_required(VERSION 3.21)
project(transpose LANGUAGES CXX CUDA)

add_executable(transpose transpose.cu)
set_target_properties(transpose PROPERTIES CUDA_ARCHITECTURES 90)

enable_testing()
add_test(NAME transpose COMMAND transpose)
