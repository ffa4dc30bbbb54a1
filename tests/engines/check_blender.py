"""Imports the exports into Blender, compares the crowd with its trajectories, and renders it."""

import csv
import math
import os
from collections import defaultdict

import bpy
from mathutils import Vector

TICK_RATE = 30
scene = bpy.context.scene
camera = scene.camera
bpy.data.objects.remove(bpy.data.objects["Cube"])
scene.render.fps = TICK_RATE

bpy.ops.import_scene.gltf(filepath="level.glb")
level = [thing for thing in bpy.data.objects if thing.type == "MESH"]
assert len(level) > 10
for thing in level:
    bpy.data.objects.remove(thing)

bpy.ops.import_scene.gltf(filepath="crowd.glb")
people = {thing["agent"]: thing for thing in bpy.data.objects if "agent" in thing}
moments = defaultdict(dict)
with open("trajectories.txt", encoding="utf-8") as file:
    for time, agent, _, x, y, z, *_ in list(csv.reader(file))[1:]:
        moments[float(time)][int(agent)] = Vector((float(x), -float(z), float(y)))

misses = []
for time, places in moments.items():
    # A hair later, because a key's time is rounded to a float.
    scene.frame_set(round(time * TICK_RATE), subframe=0.001)
    shown = {agent for agent, thing in people.items() if thing.matrix_world.to_scale().x > 0.5}
    assert shown == set(places), f"at {time} s these differ: {shown ^ set(places)}"
    misses += [(people[agent].matrix_world.translation - place).length
               for agent, place in places.items()]
print(f"Measured in Blender: {len(misses)} positions, the worst {1000 * max(misses):.2f} mm off")
assert len(misses) > 1000 and max(misses) < 0.01

camera.location = (0, -17, 8)
camera.rotation_euler = (math.radians(65), 0, 0)
sun = bpy.data.objects["Light"]
sun.data.type = "SUN"
sun.data.energy = 4
scene.render.engine = "CYCLES"
scene.cycles.samples = 8
scene.cycles.use_denoising = False
scene.render.resolution_percentage = 60
scene.render.filepath = os.path.abspath("blender.png")
bpy.ops.render.render(write_still=True)
