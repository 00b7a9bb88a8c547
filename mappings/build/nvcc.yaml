# nvcc's options, and what ROCm's clang takes in their place.
#
# names:   nvcc's spellings.
# generic: spellings that other programs use too. They are converted only where nvcc reads them.
# value:   true if a value follows, after = or a space.
# to:      the replacement, in which $1 is the value. Left out, the option is dropped.
# values:  a replacement for each value, in place of `to`.
# script:  the replacement in a build that calls the generated hip-clang++.
# each:    the value is a comma list, and this is the replacement for each item.
# passes:  the value is a list of options for this program: compiler, linker or ptxas.
# sets:    the value is that of this setting. The last one in the command counts.
# implies: settings that hold unless an option sets them, wherever in the command it stands.
# warning, error: why the result may differ, or why there is none.
version: 1

# What interacting options decide together. The first value of each is nvcc's default.
settings:
  ftz: ["false", "true"]
  prec-div: ["true", "false"]
  prec-sqrt: ["true", "false"]
  fast-math: ["false", "true"]
  fmad: ["true", "false"]
  rdc: ["false", "true"]
  default-stream: [legacy, "null", per-thread]
  debug: ["false", "true"]
  device-debug: ["false", "true"]
  dopt: ["off", "on"]
  line-info: ["false", "true"]

# An outcome applies if all of `when` holds, and the command has an option for some of it.
outcomes:
  - {when: {ftz: "true"}, to: -fgpu-flush-denormals-to-zero}
  - {when: {ftz: "false"}, to: -fno-gpu-flush-denormals-to-zero}
  # clang has one switch for both, so both are exact if either must be.
  - {when: {prec-div: "false", prec-sqrt: "false"}, to: -fno-hip-fp32-correctly-rounded-divide-sqrt}
  - {when: {prec-div: "true"}, to: -fhip-fp32-correctly-rounded-divide-sqrt}
  - {when: {prec-sqrt: "true"}, to: -fhip-fp32-correctly-rounded-divide-sqrt}
  - {when: {fast-math: "true"}, to: -fgpu-approx-transcendentals}
  - {when: {fmad: "false"}, to: -Xarch_device -ffp-contract=off}
  - {when: {rdc: "true"}, to: -fgpu-rdc}
  - {when: {default-stream: per-thread}, to: -fgpu-default-stream=per-thread}
  - {when: {device-debug: "true", debug: "false"}, to: -g}
  - {when: {device-debug: "true", dopt: "off"}, to: -Xarch_device -O0}
  - {when: {line-info: "true", debug: "false", device-debug: "false"}, to: -gline-tables-only}

# What ends every command. Kernels are optimised whatever -O says, unless an outcome says otherwise.
kernel_optimization: -O3
# hipError_t is [[nodiscard]] and cudaError_t is not, and clang rejects what nvcc only warns of.
# Like nvcc, each pass reports errors only in the functions that it emits. Nor does nvcc draw conclusions
# from a missing `return`, from an unset argument, or from the types of pointers that may alias.
lenient: [-Wno-unknown-warning-option, -Wno-unused-value, -Wno-unused-result, -Wno-narrowing,
          -Wno-register, -Wno-address-of-temporary, -Wno-dynamic-exception-spec,
          -Wno-missing-template-arg-list-after-template-kw, -fgpu-defer-diag, -fno-strict-return,
          -fno-strict-aliasing, -Xclang=-no-enable-noundef-analysis]

# The host compiler's options, as the shell's patterns. Those not listed reach both of clang's
# passes, as they reach the preprocessor of both of nvcc's.
host_options:
  # They would change what kernels compute, or how fast, so they follow -Xarch_host.
  host_only: ["-O*", "-f*-math*", "-ffp-*", "-f*signed-zeros", "-fno-honor-*", -fapprox-func,
              -fcx-limited-range, "-fdenormal-fp-*", "-f*sanitize*", "-fstack-protector*",
              -fstack-clash-protection, "-fcf-protection*", --coverage, -ftest-coverage,
              "-fprofile-*", -finstrument-functions, -ftrapv, "-fno-inline*", "-fno-builtin*",
              "-f*unroll-loops"]
  # clang warns of other things than GCC does, so no warning is an error: -Werror=X becomes -WX.
  # The rest tune GCC, and clang rejects them.
  dropped: [-Werror, -pedantic-errors, "-f*gnu-unique", "-fopt-info*", "-f*var-tracking*",
            "-fconcepts*", "-f*lifetime-dse*", "-f*ipa-*", "-fgraphite*", "-floop-*",
            "-f*aggressive-loop-optimizations", "-f*tree-loop-*", "-fvect-cost-model=*",
            "-fconstexpr-ops-limit=*", "-f*ext-numeric-literals", "-m*avx256-split-unaligned-*",
            "-m*fused-madd"]

# ptxas's options that only report, or tune nothing that ROCm has. Others draw a warning.
silent_ptxas_options: ["-O?", "--opt-level*", -w, --disable-warnings, -Werror, --warning-as-error,
                       "-warn-*", "--warn-*", "-*suppress-*"]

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
    script: --hip-device-link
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
  - {generic: [--run, -run], error: clang does not run the program it has built}
  - {names: [--run-args, -run-args], value: true, error: clang does not run the program it has built}
  - {names: [--clean-targets], generic: [-clean], error: clang does not remove what it has built}
  - names: [--list-gpu-code, -code-ls, --list-gpu-arch, -arch-ls]
    script: --print-gpus
    error: it lists NVIDIA's GPUs
  - {generic: [-V], to: --version}
  - {generic: [--shared], to: -shared}
  - names: [-odir]
    generic: [--output-directory]
    value: true
    error: clang cannot be given a folder for its outputs
  - {names: [-optf], generic: [--options-file], value: true, to: "@$1",
     warning: the options in that file are not converted}
  - {generic: [-x, --x], value: true, values: {cu: -x hip, c: -x c, c++: -x c++}}
  - {names: [--fdevice-syntax-only, -fdevice-syntax-only], to: -fsyntax-only}

  # Files and dependencies
  - {generic: [--output-file, -o], value: true, to: -o $1}
  - {generic: [--include-path, -I], value: true, each: -I$1}
  - {generic: [--system-include, -isystem], value: true, each: -isystem $1}
  - {generic: [--pre-include, -include], value: true, each: -include $1}
  - {generic: [--define-macro, -D], value: true, each: -D$1}
  - {generic: [--undefine-macro, -U], value: true, each: -U$1}
  - {generic: [--library-path, -L], value: true, each: -L$1}
  - {generic: [--library, -l], value: true, each: -l$1}
  - {names: [--generate-dependencies], to: -M}
  - {names: [--generate-nonsystem-dependencies], to: -MM}
  - {names: [--generate-dependencies-with-compile], to: -MD}
  - {names: [--generate-nonsystem-dependencies-with-compile], to: -MMD}
  - {names: [--generate-dependency-targets], to: -MP}
  - {names: [--dependency-output], generic: [-MF], value: true, to: -MF $1}
  - {names: [--dependency-target-name], generic: [-MT], value: true, to: -MT $1}
  - {generic: [--keep, -keep, --save-temps], to: -save-temps}
  - {generic: [--keep-dir, -keep-dir], value: true}
  - {generic: [--dryrun, -dryrun], to: "-###"}

  # Other programs' options
  - {names: [--compiler-options, -Xcompiler], value: true, passes: compiler}
  - {names: [--linker-options, -Xlinker], value: true, passes: linker}
  - {names: [--ptxas-options, -Xptxas], value: true, passes: ptxas}
  - {names: [--archive-options, -Xarchive], value: true,
     warning: "the archiver takes no options from clang, so they are dropped"}

  # Device code
  - {names: [--relocatable-device-code, -rdc], value: true, sets: rdc}
  - {names: [--dlink-time-opt, -dlto, --gen-opt-lto, -gen-opt-lto], generic: [--lto, -lto]}
  - names: [--use_fast_math, -use_fast_math]
    implies: {fast-math: "true", ftz: "true", prec-div: "false", prec-sqrt: "false"}
  - {names: [--ftz], generic: [-ftz], value: true, sets: ftz}
  - {names: [--prec-div], generic: [-prec-div], value: true, sets: prec-div}
  - {names: [--prec-sqrt], generic: [-prec-sqrt], value: true, sets: prec-sqrt}
  - {names: [--fmad, -fmad], value: true, sets: fmad}
  - {names: [--default-stream, -default-stream], value: true, sets: default-stream}
  - {names: [--compile-as-tools-patch, -astoolspatch], error: it serves NVIDIA's debugging tools}
  - generic: [--sanitize, -sanitize]
    value: true
    warning: it serves NVIDIA's compute-sanitizer, so the option is dropped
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
            -nohdmoveforward, --source-in-ptx, -src-in-ptx, --relocatable-ptx, -reloc-ptx,
            --no-align-double]
    generic: [--no-compress, -no-compress]
  - names: [--static-global-template-stub, -static-global-template-stub,
            --device-entity-has-hidden-visibility, -device-entity-has-hidden-visibility,
            --device-stack-protector, -device-stack-protector, --jump-table-density, -jtd,
            --Ofast-compile, -Ofc, -Xfatbin, -Xcudafe, -Xcicc, -Xnvlink,
            --nvlink-options, --cudadevrt, -cudadevrt]
    generic: [--compress-mode, -compress-mode, --cudart, -cudart, --entries, -e]
    value: true

  # Debugging and optimisation
  - {names: [--device-debug], generic: [-G], implies: {device-debug: "true"}}
  - {names: [--dopt, -dopt], value: true, sets: dopt}
  - {names: [--generate-line-info, -lineinfo], implies: {line-info: "true"}}
  - {names: [-res-usage], generic: [--resource-usage], to: -Rpass-analysis=kernel-resource-usage}
  - {generic: [--debug, -g], to: -g, implies: {debug: "true"}}
  - {generic: [--profile], to: -pg}
  - {generic: [--optimize, -O], value: true, to: -O$1}
  - {generic: [--machine, -m], value: true, to: -m$1}
  - {generic: [--m64], to: -m64}
  - {names: [-noeh], generic: [--no-exceptions], to: -fno-exceptions}
  - {generic: [--ftemplate-depth, -ftemplate-depth], value: true, to: -ftemplate-depth=$1}
  - generic: [--ftemplate-backtrace-limit, -ftemplate-backtrace-limit]
    value: true
    to: -ftemplate-backtrace-limit=$1
  - {generic: [--frandom-seed, -frandom-seed], value: true, to: -frandom-seed=$1}
  - {generic: [--std, -std], value: true, to: -std=$1}

  # Warnings
  - {generic: [--Werror, -Werror], value: true}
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
            -objtemp, --dont-use-profile, -noprof, --force-cl-env-setup, -force-cl-env-setup]
    generic: [--jobserver, -jobserver]
  - names: [--split-compile, -split-compile, --split-compile-extended, -split-compile-extended,
            --libdevice-directory, --archiver-binary, -arbin, --fdevice-time-trace,
            -fdevice-time-trace, --input-drive-prefix, --dependency-drive-prefix, --drive-prefix,
            --qpp-config, -qpp-config]
    generic: [--threads, -t, --target-directory, -target-dir, -ldir, --time, -time, -idp, -ddp, -dp]
    value: true
  - names: [--host-linker-script, -hls]
    value: true
    values: {use-lcs: ""}
  - {names: [--augment-host-linker-script, -aug-hls], error: clang writes no linker script}
  - {generic: [--verbose], to: -v}

  # The GPUs, which become --offload-arch
  - names: [--generate-code, -gencode, --gpu-architecture, --gpu-code]
    generic: [-arch, -code]
    value: true
    architecture: true
