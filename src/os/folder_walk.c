/* Visits, removes or moves all the files below a folder. */
#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_DEPTH = 32,
    FOLDER_MODE = 0777
};

typedef struct walk {
    const char *pattern;
    file_visitor *visit;
    file_visitor *enter; /* Is shown each folder before its files; or NULL. */
    void *context;
    bool removes_empty_folders;

    full_path path;
    int depth;
    DIR *open[MOST_DEPTH];
    size_t length[MOST_DEPTH]; /* Of the path of each open folder. */
} walk;

static const char *name_from_top(const walk *w)
{
    return w->depth > 0 ? w->path + w->length[0] + 1 : "";
}

static bool descend(walk *w)
{
    if (w->depth == MOST_DEPTH) {
        errno = ELOOP;
        return false;
    }
    const int descriptor = open(w->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENOENT;
    }
    DIR *folder = fdopendir(descriptor);
    if (folder == NULL) {
        (void)close(descriptor);
        return false;
    }
    const char *name = name_from_top(w);
    w->open[w->depth] = folder;
    w->length[w->depth++] = strlen(w->path);
    return w->enter == NULL || w->enter(w->context, w->path, name);
}

static bool take_entry(walk *w, const struct dirent *entry)
{
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
        return true;
    }
    const size_t length = w->length[w->depth - 1];
    const size_t room = sizeof w->path - length;
    if ((size_t)snprintf(w->path + length, room, "/%s", entry->d_name) >= room) {
        errno = ENAMETOOLONG;
        return false;
    }

    struct stat about;
    if (entry->d_type == DT_DIR ||
        (entry->d_type == DT_UNKNOWN && lstat(w->path, &about) == 0 && S_ISDIR(about.st_mode))) {
        return descend(w);
    }
    const char *name = name_from_top(w);
    return (w->pattern != NULL && fnmatch(w->pattern, name, FNM_EXTMATCH | FNM_PATHNAME) != 0) ||
           w->visit(w->context, w->path, name);
}

static bool walk_from(walk *w, const char *path)
{
    (void)snprintf(w->path, sizeof w->path, "%s", path);
    bool is_well = descend(w);
    int failure = errno;
    while (w->depth > 0) {
        errno = 0;
        const struct dirent *entry = is_well ? readdir(w->open[w->depth - 1]) : NULL;
        if (is_well) {
            is_well = entry != NULL ? take_entry(w, entry) : errno == 0;
            failure = errno;
        }
        if (entry == NULL) {
            (void)closedir(w->open[--w->depth]);
            w->path[w->length[w->depth]] = '\0';
            if (w->removes_empty_folders) {
                (void)rmdir(w->path);
            }
        }
    }
    errno = failure;
    return is_well;
}

bool folder_walk(const char *path, const char *pattern, file_visitor *visit, void *context)
{
    return walk_from(&(walk){.pattern = pattern, .visit = visit, .context = context}, path);
}

static bool remove_file(void *context, const char *path, const char *name)
{
    (void)context;
    (void)name;
    return unlink(path) == 0 || errno == ENOENT;
}

bool folder_remove(const char *path, const char *pattern)
{
    return walk_from(&(walk){.pattern = pattern, .visit = remove_file, .removes_empty_folders = true}, path);
}

static bool create_twin(void *to, const char *path, const char *name)
{
    (void)path;
    full_path twin;
    return mkdir(path_join(twin, to, name), FOLDER_MODE) == 0 || errno == EEXIST;
}

static bool move_file(void *to, const char *path, const char *name)
{
    full_path twin;
    return rename(path, path_join(twin, to, name)) == 0;
}

bool folder_merge(const char *path, const char *to)
{
    walk w = {.visit = move_file, .enter = create_twin, .context = (void *)to, .removes_empty_folders = true};
    return walk_from(&w, path);
}

static bool stop(void *context, const char *path, const char *name)
{
    (void)context;
    (void)path;
    (void)name;
    return false;
}

bool folder_is_empty(const char *path)
{
    return folder_walk(path, NULL, stop, NULL);
}
