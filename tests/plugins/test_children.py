"""What expectations cannot name: where unnamed children start, and the order of events."""

import math

import support


class Children(support.TestCase):
    def objects(self, text, type_name):
        result = self.run_json(self.write("case.yaml", text), "--objects")
        return [each for each in result["objects"] if each["type"] == type_name]

    def motions(self, text):
        return [(c["at"], c["velocity"], c["angle"]) for c in self.objects(text, "child")]

    def test_fragments_ring_the_place_of_death(self):
        # The rock dies half way through the tick, at x = 4. A child's velocity is its type's
        # (1, 0), not turned, plus 2 its own way, less half of the rock's (8, 0).
        motions = self.motions("""
            ticks: 1
            types:
              rock: {shape: {circle: 1}, velocity: [8, 0], angle: 90}
              mine: {shape: {circle: 1}}
              child: {shape: {circle: 1}, velocity: [1, 0], angle: 33}
            rules:
              - {between: [mine, rock], use: damage}
              - {for: rock, use: spawn-on-death,
                 with: {spawn: child, count: 4, speed: 2, offset: 10, inherit: -0.5}}
            objects: [{type: rock}, {type: mine, at: [6, 0]}]
        """)
        self.assertEqual(motions, [
            ([4, 10], [-3, 2], 90),
            ([-6, 0], [-5, 0], 180),
            ([4, -10], [-3, -2], 270),
            ([14, 0], [-1, 0], 360),
        ])

    def test_random_fragments_fly_the_way_they_face_and_every_way(self):
        motions = self.motions("""
            ticks: 1
            types: {rock: {shape: {circle: 1}, lifetime: 1}, child: {shape: {circle: 1}}}
            rules:
              - {for: rock, use: spawn-on-death,
                 with: {spawn: child, count: 1000, speed: 2, random: true}}
            objects: [{type: rock}]
        """)
        for _, velocity, angle in motions:
            self.assertAlmostEqual(velocity[0], 2 * math.cos(math.radians(angle)))
            self.assertAlmostEqual(velocity[1], 2 * math.sin(math.radians(angle)))
        angles = [angle for _, _, angle in motions]
        self.assertNotEqual(angles, sorted(angles))
        for quarter in range(4):  # 55 is four standard deviations
            self.assertAlmostEqual(sum(a // 90 == quarter for a in angles), 250, delta=55)

    def test_a_volley_fans_out_and_moves_in_its_first_tick(self):
        motions = self.motions("""
            ticks: 1
            types: {gun: {shape: {circle: 1}}, child: {shape: {circle: 1}}}
            rules:
              - {for: gun, use: emit,
                 with: {spawn: child, count: 3, spread: 90, angle: 60, speed: 2, offset: 10,
                        inherit: 1}}
            objects: [{type: gun, angle: 30, velocity: [1, 0]}]
        """)
        self.assertEqual(motions, [
            ([13, 0], [3, 0], 0),
            ([1, 12], [1, 2], 90),
            ([-11, 0], [-1, 0], 180),
        ])

    def test_jitter_fills_its_range_and_no_more(self):
        angles = [angle for _, _, angle in self.motions("""
            ticks: 500
            types: {gun: {shape: {circle: 1}}, child: {shape: {circle: 1}}}
            rules: [{for: gun, use: emit, with: {spawn: child, jitter: 10}}]
            objects: [{type: gun}]
        """)]
        self.assertTrue(-10 <= min(angles) < -9 and 9 < max(angles) <= 10, angles)

    def test_guns_and_walkers_can_face_their_way(self):
        text = """
            ticks: 2
            types: {gun: {shape: {circle: 1}}, walker: {shape: {circle: 1}}}
            rules:
              - {for: gun, use: emit, with: {spawn: gun, aim: walker, face: true, delay: 9}}
              - {for: walker, use: route, with: {points: [[0, -50]], face: true}}
            objects: [{type: gun}, {type: walker, at: [0, 20]}]
        """
        self.assertEqual(self.objects(text, "gun")[0]["angle"], 90)
        self.assertEqual(self.objects(text, "walker")[0]["angle"], -90)

    def test_a_jump_fills_its_circle_evenly(self):
        distances = [math.hypot(*at) for at, _, _ in self.motions("""
            ticks: 1
            types: {egg: {shape: {circle: 1}}, child: {shape: {circle: 1}}}
            rules: [{for: egg, use: become, with: {into: child, jump: 10}}]
            objects: [{type: egg, grid: {columns: 1000, rows: 1, step: [0, 0]}}]
        """)]
        self.assertLessEqual(max(distances), 10)
        self.assertAlmostEqual(sum(distance < 5 for distance in distances), 250, delta=55)

    def test_the_last_target_dies_before_the_spent_shot(self):
        events = self.run_events(self.write("case.yaml", """
            ticks: 1
            types: {shot: {shape: {circle: 1}}, ant: {shape: {circle: 1}}}
            rules: [{between: [shot, ant], use: damage, with: {amount: 5, max-hits: 1}}]
            objects: [{type: shot}, {type: ant}]
        """))
        self.assertEqual([(e["amount"], e["health"]) for e in events if e["event"] == "hit"],
                         [(5, 0)])
        self.assertEqual([(e["type"], e["cause"]) for e in events if e["event"] == "death"],
                         [("ant", "damage"), ("shot", "spent")])


if __name__ == "__main__":
    support.main()
