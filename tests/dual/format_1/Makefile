ifeq ($(USE_HIP),1)
include $(dir $(lastword $(MAKEFILE_LIST)))hipify_compat/cuda_to_hip.mk
endif

ifeq ($(USE_HIP),1)
NVCC = hipcc
else
NVCC = nvcc
endif

count: main.cu lanes.h
ifeq ($(USE_HIP),1)
	$(NVCC) -DBLOCKS=10 main.cu -o count
else
	$(NVCC) -arch=sm_80 -DBLOCKS=10 main.cu -o count
endif
