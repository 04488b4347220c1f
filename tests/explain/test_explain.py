"""carom explain: a scenario for each reason that it can give."""

import json

import support

# The shot touches the tank half way through tick 3, and is clear of it in tick 6.
RANGE = """\
ticks: 10
types:
  shot: {shape: {circle: 1}, velocity: [4, 0], team: red}
  tank: {shape: {circle: 5}, health: 5, team: red}
rules:
  - {name: gun, between: [shot, tank], use: damage, with: {amount: 2}}
objects:
  - {type: shot, name: dart, at: [0, 0]}
  - {type: tank, name: tiger, at: [16, 0]}
"""
GUN = 'rule 1 "gun" (damage, range.yaml:6)'


class Explaining(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("range.yaml", RANGE)

    def ask(self, question, *settings, file="range.yaml"):
        flags = [word for setting in settings for word in ("--set", setting)]
        return json.loads(self.carom("explain", file, *question.split(), *flags, "--json").stdout)

    def check(self, story, reason, *parts, **fields):
        self.assertEqual(story["reason"], reason, story)
        for part in parts:
            self.assertIn(part, story["sentences"][0]["text"])
        self.assertEqual({key: story[key] for key in fields}, fields)

    def texts(self, story, kind):
        return [each["text"] for each in story["sentences"] if each["kind"] == kind]


class Reasons(Explaining):
    def test_no_rule_pairs_the_types(self):
        story = self.ask("dart tiger", "rules.gun.between=[shot, shot]", "types.shot.ghost=true")
        self.check(story, "unpaired", "No rule pairs shot with tank", tick=3, gap=0)

    def test_a_rule_that_only_refuses_pairs_nothing(self):
        story = self.ask("dart tiger", "rules.1={between: [shot, tank], use: ignore}")
        self.check(story, "unpaired")
        self.assertIn("pairs nothing by itself", self.texts(story, "remark")[0])

    def test_one_was_a_ghost(self):
        self.check(self.ask("dart tiger", "types.tank.ghost=true"), "ghost", "tiger was a ghost")

    def test_one_was_a_ghost_only_while_they_crossed(self):
        script = "script=[{tick: 3, set: dart, ghost: true}, {tick: 7, set: dart, ghost: false}]"
        self.check(self.ask("dart tiger", script), "ghost", "dart was a ghost when", tick=3)
        self.check(self.ask("dart tiger --tick 2", script), "missed")

    def test_one_was_not_yet_added(self):
        script = "script=[{tick: 7, spawn: {type: shot, name: late, at: [16, 0]}}]"
        story = self.ask("late tiger --tick 6", script)
        self.check(story, "not-yet-added", "late was not yet added", tick=7, first=3, second=2)
        self.check(self.ask("late tiger --tick 7", script), "hit")

    def test_one_was_already_dead(self):
        story = self.ask("dart tiger --tick 5", "types.shot.lifetime=1")
        self.check(story, "already-dead", "dart was already dead", "expired", tick=1)

    def test_one_died_before_the_other_was_added(self):
        script = "script=[{tick: 2, kill: tiger}, {tick: 7, spawn: {type: shot, name: late}}]"
        self.check(self.ask("late tiger", script), "already-dead", "when late was added", tick=2)

    def test_one_died_on_its_way_to_the_other(self):
        near = "objects.3={type: tank, name: near, at: [15, 0]}"
        story = self.ask("dart tiger", near, "rules.gun.with.max-hits=1")
        self.check(story, "already-dead", "a gap of 1 still to close", "spent", GUN, tick=3)

    def test_one_that_died_on_a_course_to_miss_missed(self):
        story = self.ask("dart tiger", "objects.dart.at=[0, 20]", "types.shot.lifetime=2")
        self.check(story, "missed", tick=2)

    def test_they_missed(self):
        story = self.ask("dart tiger", "objects.tiger.at=[18, 8.5]")
        self.check(story, "missed", "missed by 2.5", "tick 5, 50% of the way", tick=5, gap=2.5)

    def test_they_missed_in_one_tick(self):
        self.check(self.ask("dart tiger --tick 2"), "missed", "by 2.", "end of tick 2", gap=2)

    def test_they_missed_a_range(self):
        story = self.ask("dart tiger", "objects.tiger.at=[18, 16]", "rules.gun.within=4")
        self.check(story, "missed", "missed by 6", "within 4", gap=10)

    def test_they_missed_across_a_wrapped_edge(self):
        world = "world={size: [100, 100], edges: wrap}"
        self.check(self.ask("dart tiger", world, "objects.tiger.at=[18, 91]"), "missed", gap=3)

    def test_they_missed_for_want_of_a_sweep(self):
        story = self.ask("dart tiger", "world.sweep=false", "types.shot.velocity=[30, 0]")
        self.check(story, "missed")
        self.assertIn("sweep: false", self.texts(story, "remark")[0])

    def test_a_rule_refused_the_contact(self):
        self.write("range.yaml", RANGE.replace(
            "objects:", "  - {between: [shot, tank], use: ignore, with: {if: team}}\nobjects:"))
        story = self.ask("dart tiger")
        self.check(story, "refused", "rule 2 (ignore, range.yaml:7) refused", tick=3, rule=2)
        self.assertIn("Ticks 3 to 6, 4 times", self.texts(story, "event")[-1])

    def test_a_condition_failed(self):
        for when in ("", "--tick 3", "--tick 4"):
            story = self.ask(f"dart tiger {when}", "rules.gun.if={team: other}")
            self.check(story, "condition-failed", GUN, "because they are teammates", tick=3, rule=1)

    def test_a_chance_failed(self):
        story = self.ask("dart tiger", "rules.gun.chance=0.0001")
        self.check(story, "condition-failed", "chance of 0.0001", rule=1)

    def test_a_guard_blocked_the_hit(self):
        story = self.ask("dart tiger", "rules.2={for: tank, use: immunity}")
        self.check(story, "blocked", GUN, "rule 2 (immunity", "blocked it", tick=3, rule=2)

    def test_a_guard_changed_the_hit(self):
        story = self.ask("dart tiger", "rules.2={for: tank, use: resist, with: {armour: 0.5}}")
        self.check(story, "changed", "for 1.5", "lowered it from 2", tick=3, rule=2)

    def test_this_contact_had_already_hit(self):
        story = self.ask("dart tiger --tick 4")
        self.check(story, "already-hit", "this contact had already hit", GUN, tick=3, rule=1)

    def test_a_hit_landed(self):
        self.check(self.ask("2 #1"), "hit", "dart hit tiger for 2", "health 3", GUN, tick=3, gap=0)

    def test_a_hit_landed_once_immunity_lapsed(self):
        immune = "rules.2={for: tank, use: immunity, with: {first: 4}}"
        self.check(self.ask("dart tiger", immune), "hit", tick=5)
        self.check(self.ask("dart tiger --tick 4", immune), "blocked", tick=4)

    def test_they_met_with_no_hit(self):
        aura = "rules.2={between: [shot, tank], use: tally, within: 5}"
        story = self.ask("dart tiger", aura, "objects.tiger.at=[18, 8]")
        self.check(story, "met", "Neither hit", rule=2)
        self.assertIn(f"missed by 2 for {GUN}", self.texts(story, "remark")[0])

    def test_a_change_of_type_is_followed(self):
        change = ("types.dud={shape: {circle: 1}}",
                  "rules.2={for: shot, use: become, with: {into: dud, after: 1}}")
        self.check(self.ask("dart tiger", *change), "unpaired", "dud with tank", tick=3)

    def test_a_change_of_type_by_the_contact_leaves_it_a_contact(self):
        story = self.ask("dart tiger", "types.dud={shape: {circle: 1}}",
                         "rules.1={between: [shot, tank], use: become, with: {into: dud}}")
        self.check(story, "met", "met at tick 3", rule=1, gap=0)

    def test_two_types(self):
        story = self.ask("tank shot", "rules.2={for: tank, use: immunity}")
        self.check(story, "paired", "1 rule pairs tank with shot", rule=1, first=None)
        first, second = self.texts(story, "rule")
        self.assertEqual(
            first, 'Rule 1 "gun" (range.yaml:6) uses damage from shot to tank, with {amount: 2}.')
        self.assertIn("uses immunity to guard tank", second)
        self.check(self.ask("tank tank"), "unpaired")


class Lives(Explaining):
    BARRELS = """\
        ticks: 100
        types:
          barrel: {shape: {circle: 2}}
          blast: {shape: {circle: 9}, lifetime: 1}
        rules:
          - {between: [blast, barrel], use: damage, with: {kind: fire}}
          - {for: barrel, use: spawn-on-death, with: {spawn: blast}}
        objects:
          - {type: barrel, name: fuse}
          - {type: barrel, at: [10, 0], grid: {columns: 40, rows: 1, step: [10, 0]}}
        script: [{tick: 2, kill: fuse}]
    """

    def test_a_survivor(self):
        self.check(self.ask("tiger"), "alive", "health 3 of 5", tick=10, second=None)
        self.check(self.ask("tiger --tick 2"), "alive", "health 5 of 5", tick=2)

    def test_the_chain_of_causes_leads_back_to_the_script(self):
        self.write("b.yaml", self.BARRELS)
        story = self.ask("3", file="b.yaml")
        self.check(story, "died", "barrel #3 died of damage (fire) from blast #43", rule=1)
        causes = [each for each in story["sentences"] if each["kind"] == "cause"]
        self.assertEqual([each["id"] for each in causes], [3, 43, 2, 42, 1])
        self.assertIn("spawned by the death of barrel #2", causes[1]["text"])
        self.assertIn("fuse was killed by the script", causes[-1]["text"])

    def test_the_chain_goes_on_through_a_fuse_that_burnt_down(self):
        self.write("b.yaml", self.BARRELS)
        story = self.ask("2", "types.lit={shape: {circle: 1}, lifetime: 3}",
                         "rules.2.with.spawn=lit",
                         "rules.3={for: lit, use: spawn-on-death, with: {spawn: blast}}",
                         file="b.yaml")
        causes = [each for each in story["sentences"] if each["kind"] == "cause"]
        self.assertEqual([(each["id"], each["tick"]) for each in causes],
                         [(2, 5), (43, 4), (42, 4), (42, 2), (1, 2)])

    def test_children_do_not_crowd_out_the_death(self):
        story = self.ask("tiger", "types.tank.health=1", "types.dust={shape: {circle: 1}}",
                         "rules.2={for: tank, use: spawn-on-death, with: {spawn: dust, count: 99}}")
        self.assertIn("tiger died", self.texts(story, "event")[-2])
        self.assertIn("spawned 98 more objects", self.texts(story, "remark")[0])

    def test_a_long_chain_keeps_both_ends(self):
        self.write("b.yaml", self.BARRELS)
        causes = self.texts(self.ask("41", file="b.yaml"), "cause")
        self.assertEqual(len(causes), 17)
        self.assertEqual(causes[12], "(65 links left out.)")
        self.assertIn("fuse was killed", causes[-1])

    def test_a_long_life_keeps_both_ends(self):
        story = self.ask("tiger --ticks 100", "objects.dart.at=[16, 0]", "types.tank.health=200",
                         "types.shot.velocity=[0, 0]", "rules.gun.with.every=1")
        events = self.texts(story, "event")
        self.assertEqual(len(events), 41)
        self.assertIn("63 more left out", events[30])
        self.assertIn("Tick 100: tiger died", events[-1])

    def test_a_name_means_its_holder_at_the_tick(self):
        again = ("types.tank.health=1",
                 "rules.2={for: tank, use: respawn, with: {lives: 2, delay: 4}}")
        self.check(self.ask("tiger", *again), "died", first=2)
        self.check(self.ask("tiger --tick 10", *again), "alive", first=3)
        self.assertIn("also meant #3", self.texts(self.ask("tiger", *again), "remark")[-1])

    def test_hits_by_what_one_owns_are_remarked_on(self):
        story = self.ask("gunner tiger", "objects=[{type: tank, name: gunner, at: [-20, 0]}, "
                         "{type: tank, name: tiger, at: [16, 0]}, {type: shot, owner: gunner}]")
        self.assertIn("What gunner owned landed 1 hit on tiger", self.texts(story, "remark")[0])


class Usage(Explaining):
    def test_the_text_has_the_answer_first(self):
        lines = self.carom("explain", "range.yaml", "dart", "tiger").stdout.splitlines()
        self.assertEqual(
            lines[0], f"At tick 3, dart hit tiger for 2 (impact), leaving health 3, under {GUN}.")
        self.assertIn("  Tick 3: dart and tiger touched.", lines)

    def test_hints_give_words_that_can_be_asked_about(self):
        self.write("tags.yaml", "types: {ship: {shape: {circle: 1}, tags: [craft]}}\n"
                                "objects: [{type: ship, name: '7'}]\n")
        self.assertIn("'craft' is a tag: give one of its types, such as 'ship'",
                      self.carom("explain", "tags.yaml", "craft", "ship", status=2).stderr)
        self.assertIn("Its objects include 1\n",
                      self.carom("explain", "tags.yaml", "ship", status=2).stderr)

    def test_bad_questions_say_what_is_wrong(self):
        for question, message in {
            "dart tigre": "did you mean 'tiger'?",
            "dart 9": "no object #9: the run adds 2 objects",
            "dart tank": "'tank' is a type: give two types, two objects or one object. "
                         "Its objects include tiger",
            "dart 1": "the same object",
            "dart tiger --tick 11": "the run ends at tick 10",
            "dart tiger --tick 0": "before tick 1",
        }.items():
            with self.subTest(question):
                done = self.carom("explain", "range.yaml", *question.split(), status=2)
                self.assertIn(message, done.stderr)

    def test_a_stopped_run_is_told_as_far_as_it_went(self):
        story = self.ask("dart tiger --max-objects 2", "script=[{tick: 5, spawn: {type: shot}}]")
        self.check(story, "hit")
        self.assertIn("The run was stopped", self.texts(story, "remark")[-1])

    def test_escape_codes_stay_text(self):
        done = self.carom("explain", "range.yaml", 1, 2, "--set", r'objects.1.name="\e[2Jx"')
        self.assertIn(r"\x1b[2Jx hit tiger", done.stdout)
        self.assertNotIn("\x1b", done.stdout)


if __name__ == "__main__":
    support.main()
