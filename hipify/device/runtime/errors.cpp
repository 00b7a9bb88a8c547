// The last error, and the names of errors.
#include <utility>

#include "runtime/api.h"

namespace {

struct ErrorText {
  hipError_t error;
  const char *name;
  const char *description;
};

#define ERROR_TEXT(error, description) {error, #error, description}

constexpr ErrorText error_texts[] = {
    ERROR_TEXT(hipSuccess, "no error"),
    ERROR_TEXT(hipErrorInvalidValue, "invalid argument"),
    ERROR_TEXT(hipErrorOutOfMemory, "out of memory"),
    ERROR_TEXT(hipErrorNotInitialized, "initialization error"),
    ERROR_TEXT(hipErrorInvalidConfiguration, "invalid configuration argument"),
    ERROR_TEXT(hipErrorInvalidPitchValue, "invalid pitch argument"),
    ERROR_TEXT(hipErrorInvalidSymbol, "invalid device symbol"),
    ERROR_TEXT(hipErrorInvalidDevicePointer, "invalid device pointer"),
    ERROR_TEXT(hipErrorInvalidMemcpyDirection, "invalid copy direction"),
    ERROR_TEXT(hipErrorInsufficientDriver, "driver too old"),
    ERROR_TEXT(hipErrorMissingConfiguration, "launch without a configuration"),
    ERROR_TEXT(hipErrorInvalidDeviceFunction, "invalid device function"),
    ERROR_TEXT(hipErrorNoDevice, "no device"),
    ERROR_TEXT(hipErrorInvalidDevice, "invalid device ordinal"),
    ERROR_TEXT(hipErrorInvalidImage, "invalid kernel image"),
    ERROR_TEXT(hipErrorInvalidContext, "invalid device context"),
    ERROR_TEXT(hipErrorNoBinaryForGpu, "no kernel image for this device"),
    ERROR_TEXT(hipErrorUnsupportedLimit, "unsupported limit"),
    ERROR_TEXT(hipErrorFileNotFound, "file not found"),
    ERROR_TEXT(hipErrorOperatingSystem, "operating system call failed"),
    ERROR_TEXT(hipErrorInvalidHandle, "invalid resource handle"),
    ERROR_TEXT(hipErrorIllegalState, "operation not allowed in this state"),
    ERROR_TEXT(hipErrorNotFound, "named symbol not found"),
    ERROR_TEXT(hipErrorNotReady, "device not ready"),
    ERROR_TEXT(hipErrorIllegalAddress, "illegal memory access"),
    ERROR_TEXT(hipErrorLaunchOutOfResources, "too many resources requested for launch"),
    ERROR_TEXT(hipErrorPeerAccessAlreadyEnabled, "peer access is already enabled"),
    ERROR_TEXT(hipErrorPeerAccessNotEnabled, "peer access is not enabled"),
    ERROR_TEXT(hipErrorContextIsDestroyed, "context is destroyed"),
    ERROR_TEXT(hipErrorAssert, "device-side assert triggered"),
    ERROR_TEXT(hipErrorHostMemoryAlreadyRegistered, "memory is already registered"),
    ERROR_TEXT(hipErrorHostMemoryNotRegistered, "memory is not registered"),
    ERROR_TEXT(hipErrorLaunchFailure, "unspecified launch failure"),
    ERROR_TEXT(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    ERROR_TEXT(hipErrorNotSupported, "operation not supported"),
    ERROR_TEXT(hipErrorStreamCaptureUnsupported, "operation not allowed during stream capture"),
    ERROR_TEXT(hipErrorStreamCaptureMerge, "operation would merge two captures"),
    ERROR_TEXT(hipErrorStreamCaptureUnmatched, "capture did not begin in this stream"),
    ERROR_TEXT(hipErrorStreamCaptureUnjoined, "capturing stream has unjoined work"),
    ERROR_TEXT(hipErrorGraphExecUpdateFailure, "the graph cannot be updated in place"),
    ERROR_TEXT(hipErrorUnknown, "unknown error"),
};

const ErrorText &text_of(hipError_t error) {
  for (const ErrorText &text : error_texts) {
    if (text.error == error) return text;
  }
  return text_of(hipErrorUnknown);
}

}  // namespace

extern "C" {

hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }
hipError_t hipExtGetLastError() { return hipGetLastError(); }
hipError_t hipPeekAtLastError() { return last_error; }
const char *hipGetErrorName(hipError_t error) { return text_of(error).name; }
const char *hipGetErrorString(hipError_t error) { return text_of(error).description; }
hipError_t hipDrvGetErrorName(hipError_t error, const char **name) {
  return answer(name, text_of(error).name);
}
hipError_t hipDrvGetErrorString(hipError_t error, const char **text) {
  return answer(text, text_of(error).description);
}

}  // extern "C"
