# nvcc's options, and what hipcc and clang take in their place. Options that both sides spell
# alike, such as -c and -o, are not listed.
#
# names:   nvcc's spellings.
# generic: spellings that other programs use too. They are converted only where nvcc reads them.
# value:   true if a value follows, after = or a space.
# to:      the replacement, in which $1 is the value. Left out, the option is dropped.
# values:  a replacement for each value, in place of `to`.
# warning, error: why the result may differ, or why there is none.
version: 1
options:
  # Phases
  - {names: [--device-c], generic: [-dc], to: -fgpu-rdc -c}
  - {names: [--device-w], generic: [-dw], to: -c}
  - {generic: [--compile], to: -c}
  - {generic: [--preprocess], to: -E}
  - {generic: [--link, -link]}
  - {generic: [--lib, -lib], to: --emit-static-lib}
  - {names: [--relocatable-link], to: -r}
  - names: [--device-link, -dlink]
    to: -fgpu-rdc --hip-link --emit-static-lib
    warning: >-
      ROCm's separate device link gives an archive, which must follow the objects in the final
      link and cannot be put in another archive
  - {names: [-fatbin, -cubin], generic: [--fatbin, --cubin], to: --offload-device-only -c}
  - generic: [--ptx, -ptx]
    to: --offload-device-only -c
    warning: >-
      AMD GPUs do not run PTX, so the output is a binary code object; it loads as a module, but
      not if the program reads it as text
  - names: [--optix-ir, -optix-ir, --ltoir, -ltoir]
    generic: [-cuda, --cuda]
    error: ROCm has no such output
  - {generic: [--run, -run], error: hipcc does not run the program it has built}
  - {names: [--run-args, -run-args], value: true, error: hipcc does not run the program it has built}
  - names: [-odir]
    generic: [--output-directory]
    value: true
    error: hipcc cannot be given a folder for its outputs
  - {names: [-optf], generic: [--options-file], value: true, to: "@$1",
     warning: the options in that file are not converted}
  - {generic: [-x, --x], value: true, values: {cu: -x hip, c: -x c, c++: -x c++}}
  - {names: [--fdevice-syntax-only, -fdevice-syntax-only], to: -fsyntax-only}

  # Files and dependencies
  - {generic: [--output-file], value: true, to: -o $1}
  - {names: [--generate-dependencies], to: -M}
  - {names: [--generate-nonsystem-dependencies], to: -MM}
  - {names: [--generate-dependencies-with-compile], to: -MD}
  - {names: [--generate-nonsystem-dependencies-with-compile], to: -MMD}
  - {names: [--generate-dependency-targets], to: -MP}
  - {names: [--dependency-output], value: true, to: -MF $1}
  - {names: [--dependency-target-name], value: true, to: -MT $1}
  - {generic: [--keep, -keep], to: -save-temps}
  - {generic: [--keep-dir, -keep-dir], value: true}
  - {generic: [--dryrun, -dryrun], to: "-###"}

  # Device code
  - names: [--relocatable-device-code, -rdc]
    value: true
    values: {"true": -fgpu-rdc, "false": ""}
  - {names: [--dlink-time-opt, -dlto, --gen-opt-lto, -gen-opt-lto], generic: [--lto, -lto]}
  - names: [--use_fast_math, -use_fast_math]
    to: >-
      -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt
      -fgpu-approx-transcendentals
  - names: [--ftz]
    generic: [-ftz]
    value: true
    values: {"true": -fgpu-flush-denormals-to-zero, "false": -fno-gpu-flush-denormals-to-zero}
  - names: [--prec-div, --prec-sqrt]
    generic: [-prec-div, -prec-sqrt]
    value: true
    values:
      "true": -fhip-fp32-correctly-rounded-divide-sqrt
      "false": -fno-hip-fp32-correctly-rounded-divide-sqrt
  - {names: [--fmad, -fmad], value: true, values: {"true": "", "false": -ffp-contract=off}}
  - names: [--default-stream, -default-stream]
    value: true
    values: {per-thread: -fgpu-default-stream=per-thread, legacy: "", "null": ""}
  - names: [--maxrregcount, -maxrregcount]
    value: true
    warning: ROCm limits registers only through __launch_bounds__, so the option is dropped
  - names: [--restrict]
    generic: [-restrict]
  - names: [--expt-relaxed-constexpr, -expt-relaxed-constexpr, --extended-lambda, -extended-lambda,
            --expt-extended-lambda, -expt-extended-lambda, --extra-device-vectorization,
            -extra-device-vectorization, --keep-device-functions, -keep-device-functions,
            --extensible-whole-program, -ewp, --no-device-link, -nodlink,
            --no-host-device-initializer-list, -nohdinitlist, --no-host-device-move-forward,
            -nohdmoveforward, --source-in-ptx, -src-in-ptx]
    generic: [--no-compress, -no-compress]
  - names: [--static-global-template-stub, -static-global-template-stub,
            --device-entity-has-hidden-visibility, -device-entity-has-hidden-visibility,
            --device-stack-protector, -device-stack-protector, --jump-table-density, -jtd,
            --Ofast-compile, -Ofc, --dopt, -dopt, -Xfatbin, -Xcudafe, -Xcicc, -Xnvlink,
            --nvlink-options, --cudadevrt, -cudadevrt]
    generic: [--compress-mode, -compress-mode, --cudart, -cudart]
    value: true

  # Debugging and optimisation
  - {names: [--device-debug], generic: [-G], to: -g -Xarch_device -O0}
  - {names: [--generate-line-info, -lineinfo], to: -gline-tables-only}
  - {names: [-res-usage], generic: [--resource-usage], to: -Rpass-analysis=kernel-resource-usage}
  - {generic: [--debug], to: -g}
  - {generic: [--profile], to: -pg}
  - {generic: [--optimize], value: true, to: -O$1}
  - {generic: [--machine], value: true, to: -m$1}
  - {generic: [--m64], to: -m64}
  - {names: [-noeh], generic: [--no-exceptions], to: -fno-exceptions}
  - {generic: [--ftemplate-depth], value: true, to: -ftemplate-depth=$1}
  - {generic: [--ftemplate-backtrace-limit], value: true, to: -ftemplate-backtrace-limit=$1}

  # Warnings
  - {generic: [--disable-warnings], to: -w}
  - {generic: [--Wreorder], to: -Wreorder}
  - {generic: [--Wno-deprecated-declarations], to: -Wno-deprecated-declarations}
  - names: [--Wno-deprecated-gpu-targets, -Wno-deprecated-gpu-targets, --Wdefault-stream-launch,
            -Wdefault-stream-launch, --Wmissing-launch-bounds, -Wmissing-launch-bounds,
            --Wext-lambda-captures-this, -Wext-lambda-captures-this, --display-error-number,
            -err-no, --no-display-error-number, -no-err-no]
  - generic: [--diag-error, -diag-error, --diag-suppress, -diag-suppress, --diag-warn, -diag-warn,
              --brief-diagnostics, -brief-diag, --optimization-info, -opt-info]
    value: true

  # How nvcc itself runs
  - names: [--compiler-bindir, -ccbin]
    value: true
    warning: clang compiles the host code too, so the option is dropped
  - names: [--forward-unknown-to-host-compiler, -forward-unknown-to-host-compiler,
            --forward-unknown-to-host-linker, -forward-unknown-to-host-linker,
            --forward-unknown-opts, -forward-unknown-opts, --allow-unsupported-compiler,
            -allow-unsupported-compiler, --use-local-env, -use-local-env, --objdir-as-tempdir,
            -objtemp, --dont-use-profile, -noprof]
    generic: [--jobserver, -jobserver]
  - names: [--split-compile, -split-compile, --split-compile-extended, -split-compile-extended,
            --libdevice-directory, --archiver-binary, -arbin]
    generic: [--threads, -t, --target-directory, -target-dir]
    value: true
