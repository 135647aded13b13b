"""The manual's recipe for a campaign runs as it is written, and gives what it says."""
import re
import shutil
import unittest

from commands import CommandTest
from programs import BUILD, SOURCE, page, run


class Campaign(CommandTest):
    def key(self, folder):
        return (self.dir / folder / "key.md").read_text(encoding="utf-8")

    def test_a_sketch_becomes_a_continent_a_province_and_the_players_map(self):
        recipe = page("campaign.md").split("\n## ")[1]
        shutil.copy(SOURCE / "docs/images/sketch.png", self.dir)
        script = "".join(re.findall(r"```sh\n(.*?)```", recipe, re.S))
        run("bash", "-ec", f'PATH="{BUILD}:$PATH"\n{script}', cwd=self.dir)

        self.assertIn("### 052055 Balross", self.key("continent"))
        self.assertIn("A hex is 24 mi across", self.key("continent"))
        self.assertNotIn("Tirlogan", self.key("continent"))
        for folder in ("province", "players"):
            for known in ("# The Balross March", "A hex is 6 mi across", "Balross", "Tirlogan", "Athanhead Camp"):
                self.assertIn(known, self.key(folder))

        printed = {folder: run("pdftotext", self.dir / folder / "map.pdf", "-") for folder in ("province", "players")}
        self.assertIn("Aberlireagh", printed["players"])
        for secret in ("Weeping Door", "Lost Clochlodoon", "Camvegan", "seed 5"):
            self.assertIn(secret, printed["province"])
            self.assertNotIn(secret, printed["players"] + self.key("players"))
        self.assertIn("took the bell", self.key("province"))
        self.assertNotIn("took the bell", self.key("players"))


if __name__ == "__main__":
    unittest.main()
