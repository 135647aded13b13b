/* Judges files by their folder's list. */
#include "os/file_guard.h"

#include "os/backup.h"
#include "os/file_hash.h"

void guard_open(file_guard *guard, const char *folder)
{
    if (guard->depth++ == 0) {
        guard->folder = folder;
        (void)folder_lock_take(folder, true, &guard->lock);
        guard->list = file_list_read(folder);
    }
}

void guard_close(file_guard *guard)
{
    if (--guard->depth == 0) {
        file_list_write(&guard->list, guard->folder);
        file_list_free(&guard->list);
        folder_lock_release(&guard->lock);
    }
}

bool guard_allows(const file_guard *guard, const char *name, uint64_t hash)
{
    const listed_file *entry = file_list_find(&guard->list, name);
    return entry != NULL && entry->hash == hash &&
           (entry->maker == guard->maker || entry->maker == MAKER_OF_WORLDS) &&
           (entry->generator == 0 || entry->generator == guard->generator);
}

hw_status guard_make_way(const file_guard *guard, const char *name, const char *path, uint64_t successor,
                         hw_error *error)
{
    uint64_t hash = 0;
    if (file_size(path) <= 0 ||
        (file_hash(path, &hash) && (hash == successor || guard_allows(guard, name, hash)))) {
        return HW_OK;
    }
    full_path shown;
    return backup_file(guard->rt, path, path_join(shown, guard->folder, name), error);
}
