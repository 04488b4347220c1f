"""Runs the examples in docs/python.md, as one session."""

import doctest
import os
import re
import shutil

import support


class Manual(support.TestCase):
    def test_the_examples(self):
        page = support.SOURCE / "docs/python.md"
        text = re.sub(r"^```$", "", page.read_text("utf-8"), flags=re.MULTILINE)
        shutil.copytree(support.EXAMPLES, self.folder, dirs_exist_ok=True)
        os.chdir(self.folder)
        self.addCleanup(os.chdir, "/")
        said = []
        session = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
        failed, tried = doctest.DocTestRunner(verbose=False).run(session, out=said.append)
        self.assertEqual(failed, 0, "".join(said))
        self.assertEqual(tried, text.count("\n>>> "))


if __name__ == "__main__":
    support.main()
