"""Today's headers only add to the released ones, and the comparison can tell."""

import shutil

import baseline
import support

LAST_HOST_CALL = "double (*sqrt)(CaromCall *, double);"

# Each is a header, a piece of it, and what takes its place.
ADDITIONS = [
    ("world", "G_END_DECLS", "CAROM_EXPORT void carom_world_odd(int);\nG_END_DECLS"),
    ("world", "G_END_DECLS", "typedef struct {\n  int a;\n} CaromOdd;\nG_END_DECLS"),
    ("plugin", "CaromHook death;", "CaromHook death, odd;"),
    ("plugin", LAST_HOST_CALL, LAST_HOST_CALL + " void (*odd)(CaromCall *);"),
    ("plugin", "uint32_t verdict;", "uint32_t verdict; double odd;"),
    ("plugin", "CAROM_HOOK_DEATH,", "CAROM_HOOK_DEATH, CAROM_HOOK_ODD,"),
    ("plugin", "CAROM_X = 32,", "CAROM_ODD_FIELD, CAROM_X = 32,"),
    ("plugin", "CAROM_MUTUAL = 1 << 2,", "CAROM_MUTUAL = 1 << 2, CAROM_ODD_FORM = 1 << 3,"),
    ("plugin", "uint32_t reserved;", "uint32_t odd;"),
    ("event", "uint64_t reserved[4];", "CaromVec odd; uint64_t reserved[2];"),
    ("object", "uint64_t reserved[3];", "CaromId odd; bool odder; uint64_t reserved[1];"),
    ("scenario", "const char *const *keys;", "const char *const *keys; int odd;"),
]

# The same, and what the report must name.
BREAKS = [
    ("plugin", "struct CaromHost {", "struct CaromHost { void *odd;", "CaromHost.fail"),
    ("plugin", "CaromHook hurt;", "CaromHook odd, hurt;", "CaromPlugin.hurt"),
    ("plugin", LAST_HOST_CALL, "double (*sqrt)(CaromCall *, float);", "CaromHost.sqrt"),
    ("plugin", "CaromHook death;", "", "CaromPlugin.death"),
    ("plugin", "CAROM_PENDING,", "CAROM_ODD, CAROM_PENDING,", "CAROM_PENDING"),
    ("plugin", "CAROM_MUTUAL = 1 << 2", "CAROM_MUTUAL = 1 << 3", "CAROM_MUTUAL"),
    ("plugin", "#define CAROM_ABI 1", "#define CAROM_ABI 2", "CAROM_ABI"),
    ("plugin", "typedef uint32_t CaromName;", "typedef int32_t CaromName;", "CaromName"),
    ("plugin", "uint32_t role; ", "uint32_t role; void *odd;", "CaromParam had"),
    ("plugin", "double carom_length(", "double carom_norm(", "carom_length"),
    ("world", "_tick(const CaromWorld *world)", "_tick(void)", "carom_world_tick"),
    ("world", "uint64_t seed)", "uint32_t seed)", "carom_world_set_seed"),
    ("world", "carom_world_step(", "carom_world_play(", "carom_world_step"),
    ("query", "double within;", "float within;", "CaromContact.within"),
    ("query", "double within;", "double within, odd;", "CaromContact had"),
    ("event", "uint64_t reserved[4];", "CaromVec odd; uint64_t reserved[3];", "CaromEvent had"),
    ("event", "uint64_t reserved[4];", "uint64_t reserved[3];", "CaromEvent had"),
    ("event", "const CaromEvent *event, void *data);", "void *data);", "CaromListener"),
    ("object", "bool alive, ghost;", "bool alive, ghost, odd;", "CaromObject.odd"),
    ("draw", "double width, height;", "double height, width;", "CaromCamera.width"),
]


class Abi(support.TestCase):
    def changes_after(self, edits):
        headers = shutil.copytree(baseline.RELEASED, self.folder / "include", dirs_exist_ok=True)
        for header, old, new in edits:
            path = headers / f"carom/{header}.h"
            self.assertEqual(path.read_text().count(old), 1, old)
            path.write_text(path.read_text().replace(old, new))
        return "\n".join(baseline.changes(headers))

    def test_the_headers_only_add_to_the_released_ones(self):
        self.assertEqual(baseline.changes(support.SOURCE / "core/include"), [])

    def test_additions_pass(self):
        self.assertEqual(self.changes_after(ADDITIONS), "")

    def test_each_kind_of_break_fails(self):
        for *edit, named in BREAKS:
            with self.subTest(edit[2]):
                self.assertIn(named, self.changes_after([edit]))


if __name__ == "__main__":
    support.main()
