# The Debian package that has what a build may miss. The first match counts.
# Names may hold *. Those of CMake's packages are compared in lower case.

# Standard headers that are newer than the private toolchain's default GCC.
g++-14: {header: [format, print, generator, stdfloat]}

# ROCm's libraries that the private toolchain starts without.
libhipsolver-fortran-dev: {library: [hipsolver_fortran]}
librocfft-dev: {header: [rocfft/*], library: [rocfft], cmake: [rocfft]}
librocsolver-dev: {header: [rocsolver/*], library: [rocsolver], cmake: [rocsolver]}
librocm-smi-dev: {header: [rocm_smi/*], library: [rocm_smi64], cmake: [rocm_smi]}

# Numerics and parallelism
libopenmpi-dev:
  header: [mpi.h, mpi/mpi.h]
  library: [mpi]
  program: [mpicc, mpicxx, mpic++, mpiCC, mpif90, mpifort, mpirun, mpiexec]
  cmake: [mpi]
  pkg-config: [mpi, mpi-c, mpi-cxx, ompi, ompi-*]
libopenblas-dev:
  header: [cblas.h, openblas_config.h, f77blas.h]
  library: [openblas, blas, cblas, lapack]
  cmake: [blas, cblas, lapack, openblas]
  pkg-config: [openblas, blas, lapack]
liblapacke-dev: {header: [lapacke.h], library: [lapacke], cmake: [lapacke], pkg-config: [lapacke]}
libfftw3-mpi-dev: {header: [fftw3-mpi.h], library: [fftw3*_mpi]}
libfftw3-dev: {header: [fftw3.h], library: [fftw3*], cmake: [fftw, fftw3*], pkg-config: [fftw3*]}
libeigen3-dev:
  header: [Eigen/*, eigen3/*, unsupported/Eigen/*]
  cmake: [eigen, eigen3]
  pkg-config: [eigen3]
libgsl-dev: {header: [gsl/gsl_*], library: [gsl, gslcblas], program: [gsl-config], cmake: [gsl], pkg-config: [gsl]}
libgmp-dev: {header: [gmp.h, gmpxx.h], library: [gmp, gmpxx], cmake: [gmp], pkg-config: [gmp, gmpxx]}
libmpfr-dev: {header: [mpfr.h], library: [mpfr], cmake: [mpfr], pkg-config: [mpfr]}
libntl-dev: {header: [NTL/*], library: [ntl], cmake: [ntl]}
libarmadillo-dev: {header: [armadillo], library: [armadillo], cmake: [armadillo], pkg-config: [armadillo]}
libsuitesparse-dev:
  header: [suitesparse/*, cholmod.h, umfpack.h]
  library: [cholmod, umfpack, suitesparseconfig]
  cmake: [suitesparse, cholmod, umfpack]
libmetis-dev: {header: [metis.h], library: [metis], cmake: [metis]}
libceres-dev: {header: [ceres/*], library: [ceres], cmake: [ceres]}
libfaiss-dev: {header: [faiss/Index*], library: [faiss], cmake: [faiss]}
libtbb-dev: {header: [tbb/*, oneapi/tbb*], library: [tbb, tbbmalloc], cmake: [tbb], pkg-config: [tbb]}
libnuma-dev: {header: [numa.h, numaif.h], library: [numa], cmake: [numa], pkg-config: [numa]}
libhwloc-dev: {header: [hwloc.h], library: [hwloc], cmake: [hwloc], pkg-config: [hwloc]}
ocl-icd-opencl-dev: {header: [CL/*], library: [OpenCL], cmake: [opencl], pkg-config: [OpenCL]}

# Files and compression
zlib1g-dev: {header: [zlib.h], library: [z], cmake: [zlib], pkg-config: [zlib]}
libbz2-dev: {header: [bzlib.h], library: [bz2], cmake: [bzip2]}
liblzma-dev: {header: [lzma.h], library: [lzma], cmake: [liblzma], pkg-config: [liblzma]}
liblz4-dev: {header: [lz4*.h], library: [lz4], cmake: [lz4], pkg-config: [liblz4]}
libzstd-dev: {header: [zstd.h], library: [zstd], cmake: [zstd], pkg-config: [libzstd]}
libhdf5-dev:
  header: [hdf5.h, hdf5_hl.h, hdf5/*, H5*.h]
  library: [hdf5, hdf5_*]
  program: [h5cc, h5c++]
  cmake: [hdf5]
  pkg-config: [hdf5*]
libnetcdf-dev: {header: [netcdf.h], library: [netcdf], program: [nc-config], cmake: [netcdf], pkg-config: [netcdf]}
libcfitsio-dev: {header: [fitsio.h], library: [cfitsio], cmake: [cfitsio], pkg-config: [cfitsio]}
libsqlite3-dev: {header: [sqlite3.h], library: [sqlite3], cmake: [sqlite3], pkg-config: [sqlite3]}
libxml2-dev: {header: [libxml/*], library: [xml2], cmake: [libxml2], pkg-config: [libxml-2.0]}
libyaml-cpp-dev: {header: [yaml-cpp/*], library: [yaml-cpp], cmake: [yaml-cpp], pkg-config: [yaml-cpp]}
libjsoncpp-dev: {header: [json/json.h, jsoncpp/*], library: [jsoncpp], cmake: [jsoncpp], pkg-config: [jsoncpp]}
nlohmann-json3-dev: {header: [nlohmann/*], cmake: [nlohmann_json], pkg-config: [nlohmann_json]}
rapidjson-dev: {header: [rapidjson/*], cmake: [rapidjson], pkg-config: [RapidJSON]}
libprotobuf-dev: {header: [google/protobuf/*], library: [protobuf], cmake: [protobuf], pkg-config: [protobuf]}

# Images and graphics
libopencv-dev:
  header: [opencv2/*, opencv4/*]
  library: [opencv_*]
  cmake: [opencv]
  pkg-config: [opencv, opencv4]
libpng-dev: {header: [png.h], library: [png, png16], cmake: [png], pkg-config: [libpng, libpng16]}
libjpeg-dev: {header: [jpeglib.h], library: [jpeg], cmake: [jpeg], pkg-config: [libjpeg]}
libtiff-dev: {header: [tiff.h, tiffio.h], library: [tiff], cmake: [tiff], pkg-config: [libtiff-4]}
libfreeimage-dev: {header: [FreeImage.h], library: [freeimage], cmake: [freeimage]}
libopenexr-dev: {header: [OpenEXR/*], library: [OpenEXR], cmake: [openexr], pkg-config: [OpenEXR]}
libglm-dev: {header: [glm/*], cmake: [glm], pkg-config: [glm]}
libglew-dev: {header: [GL/glew.h], library: [GLEW], cmake: [glew], pkg-config: [glew]}
libglfw3-dev: {header: [GLFW/*], library: [glfw], cmake: [glfw, glfw3], pkg-config: [glfw3]}
libglut-dev: {header: [GL/glut.h, GL/freeglut*], library: [glut], cmake: [glut, freeglut], pkg-config: [glut]}
libglu1-mesa-dev: {header: [GL/glu.h], library: [GLU], pkg-config: [glu]}
libgl-dev: {header: [GL/gl.h, GL/glext.h, GL/glx.h], library: [GL], cmake: [opengl], pkg-config: [gl]}
libegl-dev: {header: [EGL/*], library: [EGL], pkg-config: [egl]}
libvulkan-dev: {header: [vulkan/*], library: [vulkan], cmake: [vulkan], pkg-config: [vulkan]}
libsdl2-dev: {header: [SDL.h, SDL2/SDL.h], library: [SDL2], program: [sdl2-config], cmake: [sdl2], pkg-config: [sdl2]}
libx11-dev: {header: [X11/Xlib.h, X11/Xutil.h], library: [X11], cmake: [x11], pkg-config: [x11]}
libassimp-dev: {header: [assimp/*], library: [assimp], cmake: [assimp], pkg-config: [assimp]}

# General C++. Boost's headers are one package, and each of its libraries is another.
libboost-filesystem-dev: {library: [boost_filesystem], cmake: [boost_filesystem]}
libboost-program-options-dev: {library: [boost_program_options], cmake: [boost_program_options]}
libboost-serialization-dev: {library: [boost_serialization], cmake: [boost_serialization]}
libboost-test-dev: {library: [boost_unit_test_framework], cmake: [boost_unit_test_framework]}
libboost-thread-dev: {library: [boost_thread], cmake: [boost_thread]}
libboost-all-dev: {library: [boost_*], cmake: [boost_*]}
libboost-dev: {header: [boost/*], cmake: [boost], pkg-config: [boost]}
libfmt-dev: {header: [fmt/*], library: [fmt], cmake: [fmt], pkg-config: [fmt]}
libspdlog-dev: {header: [spdlog/*], library: [spdlog], cmake: [spdlog], pkg-config: [spdlog]}
libgflags-dev: {header: [gflags/*], library: [gflags], cmake: [gflags], pkg-config: [gflags]}
libgoogle-glog-dev: {header: [glog/*], library: [glog], cmake: [glog], pkg-config: [libglog]}
libgtest-dev: {header: [gtest/*], library: [gtest, gtest_main], cmake: [gtest], pkg-config: [gtest, gtest_main]}
libgmock-dev: {header: [gmock/*], library: [gmock, gmock_main], pkg-config: [gmock]}
libbenchmark-dev: {header: [benchmark/benchmark.h], library: [benchmark], cmake: [benchmark], pkg-config: [benchmark]}
libssl-dev: {header: [openssl/*], library: [ssl, crypto], cmake: [openssl], pkg-config: [openssl, libssl, libcrypto]}
libcurl4-openssl-dev: {header: [curl/*], library: [curl], cmake: [curl], pkg-config: [libcurl]}
libncurses-dev: {header: [curses.h, ncurses.h], library: [curses, ncurses, ncursesw], cmake: [curses], pkg-config: [ncurses*]}
pybind11-dev: {header: [pybind11/*], cmake: [pybind11], pkg-config: [pybind11]}

# Programs
autoconf: {program: [autoconf, autoreconf, autoheader]}
automake: {program: [automake, aclocal]}
bc: {program: [bc]}
bison: {program: [bison, yacc], cmake: [bison]}
cargo: {program: [cargo, rustc]}
ccache: {program: [ccache]}
curl: {program: [curl]}
doxygen: {program: [doxygen], cmake: [doxygen]}
flex: {program: [flex, lex], cmake: [flex]}
gdb: {program: [gdb]}
gfortran: {program: [gfortran, f77, f95]}
libtool: {program: [libtoolize]}
m4: {program: [m4]}
protobuf-compiler: {program: [protoc]}
python-is-python3: {program: [python]}
swig: {program: [swig], cmake: [swig]}
wget: {program: [wget]}
xxd: {program: [xxd]}
