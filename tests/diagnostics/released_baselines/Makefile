a: a.cu
	nvcc -Xptxas -dlcm=cg a.cu -lnppc
	cuobjdump a
