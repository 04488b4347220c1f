"""Stories and logs about parts."""

import json

import support

SCENE = """
ticks: 9
types:
  orc:   {shape: {circle: 4}, health: 2}
  skull: {shape: {circle: 2}}
  shot:  {shape: {circle: 1}}
rules:
  - {between: [any, skull], use: damage}
  - {for: skull, use: relay, with: {factor: 2}}
objects:
  - {type: orc, name: grunt, at: [20, 0]}
  - {type: skull, name: head, parent: grunt, at: [0, -5]}
  - {type: shot, name: dart, at: [0, -6], velocity: [5, 0]}
"""


class Parts(support.TestCase):
    def story(self, *question):
        self.write("a.yaml", SCENE)
        story = json.loads(self.carom("explain", "a.yaml", *question, "--json").stdout)
        return story["reason"], story["sentences"][0]["text"]

    def test_a_relayed_hit_names_both(self):
        for target in ["head", "grunt"]:
            _, answer = self.story("dart", target)
            self.assertIn("dart hit head of grunt for 2", answer)
        hits = [event for event in self.run_events("a.yaml") if event["event"] == "hit"]
        self.assertEqual([(hit["target"], hit["part"]) for hit in hits], [(1, 2)])

    def test_a_family_never_meets(self):
        self.assertEqual(self.story("grunt", "head")[0], "family")

    def test_an_orphan(self):
        self.assertIn("head died with its parent", self.story("head")[1])


if __name__ == "__main__":
    support.main()
