// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// NVTX's event attributes, domains and wide strings on ROCTx, which knows only a message.
// A domain becomes a prefix of the message. Colours, categories and payloads are not shown.
#ifndef HIPIFY_SUPPORT_TRACE_EVENTS_H
#define HIPIFY_SUPPORT_TRACE_EVENTS_H

#include <roctracer/roctx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// Both handles point to their text.
typedef struct hipifyTxDomain *hipifyTxDomainHandle;
typedef struct hipifyTxString *hipifyTxStringHandle;

typedef enum hipifyTxColorType { HIPIFY_TX_COLOR_UNKNOWN, HIPIFY_TX_COLOR_ARGB } hipifyTxColorType;

typedef enum hipifyTxMessageType {
  HIPIFY_TX_MESSAGE_UNKNOWN,
  HIPIFY_TX_MESSAGE_TYPE_ASCII,
  HIPIFY_TX_MESSAGE_TYPE_UNICODE,
  HIPIFY_TX_MESSAGE_TYPE_REGISTERED
} hipifyTxMessageType;

typedef enum hipifyTxPayloadType {
  HIPIFY_TX_PAYLOAD_UNKNOWN,
  HIPIFY_TX_PAYLOAD_TYPE_UNSIGNED_INT64,
  HIPIFY_TX_PAYLOAD_TYPE_INT64,
  HIPIFY_TX_PAYLOAD_TYPE_DOUBLE,
  HIPIFY_TX_PAYLOAD_TYPE_UNSIGNED_INT32,
  HIPIFY_TX_PAYLOAD_TYPE_INT32,
  HIPIFY_TX_PAYLOAD_TYPE_FLOAT
} hipifyTxPayloadType;

typedef union hipifyTxMessageValue {
  const char *ascii;
  const wchar_t *unicode;
  hipifyTxStringHandle registered;
} hipifyTxMessageValue;

typedef struct hipifyTxEventAttributes {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  hipifyTxMessageValue message;
} hipifyTxEventAttributes;

#define HIPIFY_TX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(hipifyTxEventAttributes))

// A message as ROCTx gets it. Longer ones are cut.
typedef struct hipifyTxLabel {
  char text[512];
} hipifyTxLabel;

// Does not depend on the locale: what is not ASCII becomes a question mark.
static inline hipifyTxLabel hipifyTxNarrow(const wchar_t *wide) {
  hipifyTxLabel label = {{0}};
  for (size_t i = 0; wide && wide[i] && i + 1 < sizeof label.text; ++i)
    label.text[i] = (unsigned long)wide[i] < 128 ? (char)wide[i] : '?';
  return label;
}

static inline hipifyTxLabel hipifyTxLabelOf(hipifyTxDomainHandle domain,
                                            const hipifyTxEventAttributes *event) {
  hipifyTxLabel label, narrowed;
  const char *message = NULL;
  switch (event ? event->messageType : 0) {
    case HIPIFY_TX_MESSAGE_TYPE_ASCII: message = event->message.ascii; break;
    case HIPIFY_TX_MESSAGE_TYPE_REGISTERED:
      message = (const char *)event->message.registered;
      break;
    case HIPIFY_TX_MESSAGE_TYPE_UNICODE:
      narrowed = hipifyTxNarrow(event->message.unicode);
      message = narrowed.text;
      break;
  }
  snprintf(label.text, sizeof label.text, "%.100s%s%.400s", domain ? (const char *)domain : "",
           domain ? ": " : "", message ? message : "");
  return label;
}

static inline char *hipifyTxCopy(const char *text) {
  char *copy = text ? (char *)malloc(strlen(text) + 1) : NULL;
  return copy ? strcpy(copy, text) : NULL;
}

static inline char *hipifyTxCopyWide(const wchar_t *text) {
  hipifyTxLabel label = hipifyTxNarrow(text);
  return hipifyTxCopy(label.text);
}

static inline hipifyTxDomainHandle hipifyTxDomainCreateA(const char *name) {
  return (hipifyTxDomainHandle)hipifyTxCopy(name);
}

static inline hipifyTxDomainHandle hipifyTxDomainCreateW(const wchar_t *name) {
  return (hipifyTxDomainHandle)hipifyTxCopyWide(name);
}

static inline void hipifyTxDomainDestroy(hipifyTxDomainHandle domain) { free(domain); }

// A registered string lives as long as the program.
static inline hipifyTxStringHandle hipifyTxDomainRegisterStringA(hipifyTxDomainHandle domain,
                                                                 const char *text) {
  (void)domain;
  return (hipifyTxStringHandle)hipifyTxCopy(text);
}

static inline hipifyTxStringHandle hipifyTxDomainRegisterStringW(hipifyTxDomainHandle domain,
                                                                 const wchar_t *text) {
  (void)domain;
  return (hipifyTxStringHandle)hipifyTxCopyWide(text);
}

static inline void hipifyTxDomainMarkEx(hipifyTxDomainHandle domain,
                                        const hipifyTxEventAttributes *event) {
  hipifyTxLabel label = hipifyTxLabelOf(domain, event);
  roctxMarkA(label.text);
}

static inline int hipifyTxDomainRangePushEx(hipifyTxDomainHandle domain,
                                            const hipifyTxEventAttributes *event) {
  hipifyTxLabel label = hipifyTxLabelOf(domain, event);
  return roctxRangePushA(label.text);
}

// All domains of a thread share one stack of ranges.
static inline int hipifyTxDomainRangePop(hipifyTxDomainHandle domain) {
  (void)domain;
  return roctxRangePop();
}

static inline roctx_range_id_t hipifyTxDomainRangeStartEx(hipifyTxDomainHandle domain,
                                                          const hipifyTxEventAttributes *event) {
  hipifyTxLabel label = hipifyTxLabelOf(domain, event);
  return roctxRangeStartA(label.text);
}

static inline void hipifyTxDomainRangeEnd(hipifyTxDomainHandle domain, roctx_range_id_t range) {
  (void)domain;
  roctxRangeStop(range);
}

static inline void hipifyTxMarkEx(const hipifyTxEventAttributes *event) {
  hipifyTxDomainMarkEx(NULL, event);
}

static inline int hipifyTxRangePushEx(const hipifyTxEventAttributes *event) {
  return hipifyTxDomainRangePushEx(NULL, event);
}

static inline roctx_range_id_t hipifyTxRangeStartEx(const hipifyTxEventAttributes *event) {
  return hipifyTxDomainRangeStartEx(NULL, event);
}

static inline void hipifyTxMarkW(const wchar_t *message) {
  hipifyTxLabel label = hipifyTxNarrow(message);
  roctxMarkA(label.text);
}

static inline int hipifyTxRangePushW(const wchar_t *message) {
  hipifyTxLabel label = hipifyTxNarrow(message);
  return roctxRangePushA(label.text);
}

static inline roctx_range_id_t hipifyTxRangeStartW(const wchar_t *message) {
  hipifyTxLabel label = hipifyTxNarrow(message);
  return roctxRangeStartA(label.text);
}

// Stands for the calls that name a thread, stream or category. Their arguments are still evaluated.
static inline void hipifyTxIgnoreName(uintptr_t object, const void *name) {
  (void)object;
  (void)name;
}

#endif
