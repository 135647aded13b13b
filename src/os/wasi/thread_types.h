/* With one thread, a lock only remembers whether it is taken. */
#pragma once

#include <stdbool.h>

typedef int os_thread;
typedef bool os_lock;
typedef bool os_condition;

#define OS_LOCK_INIT false
#define OS_CONDITION_INIT false
