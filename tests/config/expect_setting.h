/* What the tests of settings share. */
#pragma once

#include "config/settings.h"
#include "support/testing.h"

static inline hw_config defaults(void)
{
    hw_config config;
    config_set_defaults(&config);
    return config;
}

static inline void expect_setting(const hw_config *config, const char *name, const char *wanted)
{
    char found[HW_VALUE_SIZE];
    assert_ok(hw_config_get(config, name, found, &test_error));
    assert_string_equal(found, wanted);
}

static inline void expect_same_values(const hw_config *found, const hw_config *wanted)
{
    assert_memory_equal(found->values, wanted->values, sizeof wanted->values);
}
