// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What every cuDNN stand-in needs: process-wide state, and saying why work is refused.
#ifndef HIPIFY_SUPPORT_DNN_COMMON_H
#define HIPIFY_SUPPORT_DNN_COMMON_H

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dnn.h"

// One variable for all translation units and shared libraries that include its definition.
#define HIPIFY_DNN_SHARED __attribute__((weak, visibility("default")))

// Sets `*desc` to a new, zeroed `struct name`, and gives the status.
#define HIPIFY_DNN_NEW(desc, name)                                                           \
  (!(desc)                                                     ? HIPIFY_DNN_STATUS_BAD_PARAM \
   : (*(desc) = (struct name *)calloc(1, sizeof(struct name))) ? HIPIFY_DNN_STATUS_SUCCESS   \
                                                               : HIPIFY_DNN_STATUS_ALLOC_FAILED)

// Getters skip the outputs that the caller passes as null.
#define HIPIFY_DNN_GIVE(output, value) \
  do {                                 \
    if (output) *(output) = (value);   \
  } while (0)

enum { HIPIFY_DNN_MESSAGE_SIZE = 200 };

typedef struct hipifyDnnMessage {
  struct hipifyDnnMessage *next;
  char text[HIPIFY_DNN_MESSAGE_SIZE];
} hipifyDnnMessage;

HIPIFY_DNN_SHARED pthread_mutex_t hipifyDnnMessageLock = PTHREAD_MUTEX_INITIALIZER;
HIPIFY_DNN_SHARED hipifyDnnMessage *hipifyDnnPrintedMessages;
HIPIFY_DNN_SHARED __thread char hipifyDnnLastMessage[HIPIFY_DNN_MESSAGE_SIZE];

static inline void hipifyDnnPrintOnce(const char *text) {
  pthread_mutex_lock(&hipifyDnnMessageLock);
  hipifyDnnMessage *message = hipifyDnnPrintedMessages;
  while (message && strcmp(message->text, text) != 0) message = message->next;
  if (!message) {
    fprintf(stderr, "%s\n", text);
    message = (hipifyDnnMessage *)malloc(sizeof *message);
    if (message) {
      snprintf(message->text, sizeof message->text, "%s", text);
      message->next = hipifyDnnPrintedMessages;
      hipifyDnnPrintedMessages = message;
    }
  }
  pthread_mutex_unlock(&hipifyDnnMessageLock);
}

// Many programs ignore statuses, so each reason for a failure is also printed, once.
static inline hipifyDnnStatus_t hipifyDnnReport(hipifyDnnStatus_t status, const char *function,
                                                const char *reason) {
  snprintf(hipifyDnnLastMessage, sizeof hipifyDnnLastMessage, "%s: %s: %s", function,
           hipifyDnnGetErrorString(status), reason);
  hipifyDnnPrintOnce(hipifyDnnLastMessage);
  return status;
}

static inline void hipifyDnnGetLastErrorString(char *message, size_t size) {
  if (message && size) snprintf(message, size, "%s", hipifyDnnLastMessage);
  hipifyDnnLastMessage[0] = '\0';
}

#endif
