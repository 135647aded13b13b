/* What the fuzz targets share: an engine, a scratch folder, and ways to use what a reader gave. */
#pragma once

#include <hexworld/hexworld.h>

/* libFuzzer calls the first three, and provides the last. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

/* In the scratch folder, which is the current one: so give a target absolute paths. */
#define INPUT_FILE "input"

extern hw_engine *fuzz_engine;
extern hw_error fuzz_error;

/* Aborts, with the last error, so that libFuzzer keeps the input. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition))
_Noreturn void fuzz_fail(const char *condition);

/* Whether a call succeeded. A refusal must blame the input, in one line. */
bool is_accepted(hw_status status);

void write_input(const char *name, const void *bytes, size_t size);

/* Draws a corner of the world; NULL is the built-in art. */
void draw_world(const hw_world *world, const hw_art *art, unsigned choice);

/* Loads INPUT_FILE as a world; then draws, exports, searches, edits and saves it. `choice` varies how. */
void load_and_use_world(unsigned choice);

void search_hextille(const hw_hextille *map);
