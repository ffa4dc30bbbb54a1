extends SceneTree
## Compares the exports, as Godot has imported them, with their sources, and takes two pictures.

var _camera := Camera3D.new()


func _initialize() -> void:
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-50, 30, 0)
	root.add_child(sun)
	_camera.environment = Environment.new()
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_camera.environment.ambient_light_color = Color(0.4, 0.4, 0.4)
	root.add_child(_camera)
	await process_frame
	var level: Node = load("res://level.glb").instantiate()
	_expect(level.find_children("*", "MeshInstance3D").size() > 10, "the level has no meshes")
	level.free()
	await _check_crowd()
	await _check_bone_textures()
	quit()


func _expect(condition: bool, fault: String) -> void:
	if not condition:
		push_error(fault)


func _check_crowd() -> void:
	var scene: Node = load("res://crowd.glb").instantiate()
	root.add_child(scene)
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	player.play(player.get_animation_list()[0])
	player.pause()
	var file := FileAccess.open("res://trajectories.txt", FileAccess.READ)
	file.get_line()
	var count := 0
	var worst := 0.0
	var now := ""
	while file.get_position() < file.get_length():
		var row := file.get_csv_line()
		if row[0] != now:
			now = row[0]
			player.seek(float(now) + 0.0001, true)
		var person: Node3D = scene.get_node("Crowd/Agent" + row[1])
		var place := Vector3(float(row[3]), float(row[4]), float(row[5]))
		worst = maxf(worst, person.global_position.distance_to(place))
		_expect(person.scale.x > 0.5, "%s is hidden at %s s" % [person.name, now])
		count += 1
	print("Measured in Godot: %d positions, the worst %.2f mm off" % [count, 1000 * worst])
	_expect(count > 1000 and worst < 0.01, "the crowd has left its trajectories")
	_camera.look_at_from_position(Vector3(0, 7, 13), Vector3.ZERO)
	await _take_picture("godot-crowd.png")
	scene.free()


func _check_bone_textures() -> void:
	var manifest: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://bones.json"))
	var character: Dictionary = manifest.characters[0]
	const DDS_HEADER := 128
	var texels := FileAccess.get_file_as_bytes("res://" + character.dds).slice(DDS_HEADER)
	for file: String in [character.texture, character.dds]:
		_expect(load("res://" + file).get_image().get_data() == texels, file + " has been changed")
	print("Measured in Godot: %d bytes of texels, in each of two formats" % texels.size())
	var settings := ConfigFile.new()
	settings.load("res://" + character.texture + ".import")
	_expect(settings.get_value("params", "detect_3d/compress_to") == 0, "3D use would compress it")

	for index in 8:
		var clip: Dictionary = character.clips[index]
		var material := ShaderMaterial.new()
		material.shader = load("res://crowd.gdshader")
		material.set_shader_parameter("bones", load("res://" + character.texture))
		material.set_shader_parameter("row", int(clip.firstRow + clip.rows / 4))
		material.set_shader_parameter("features", int(manifest.outfits[index].features))
		var tints := PackedVector3Array()
		for tint: Array in manifest.outfits[index].tints:
			tints.append(Vector3(tint[0], tint[1], tint[2]))
		material.set_shader_parameter("tints", tints)
		for file: String in [character.mesh, character.props[index % character.props.size()].mesh]:
			var figure := MeshInstance3D.new()
			figure.mesh = _mesh_for_shader(file)
			figure.material_override = material
			figure.position.x = index - 3.5
			root.add_child(figure)
	_camera.look_at_from_position(Vector3(0, 1.5, 3.5), Vector3(0, 1, 0))
	await _take_picture("godot-bones.png")


## Moves a mesh's bones and weights to where a shader can read them without a skeleton.
func _mesh_for_shader(file: String) -> ArrayMesh:
	var scene: Node = load("res://" + file).instantiate()
	var arrays: Array = scene.find_child("Body").mesh.surface_get_arrays(0)
	scene.free()
	arrays[Mesh.ARRAY_CUSTOM0] = PackedFloat32Array(Array(arrays[Mesh.ARRAY_BONES]))
	arrays[Mesh.ARRAY_CUSTOM1] = arrays[Mesh.ARRAY_WEIGHTS]
	arrays[Mesh.ARRAY_BONES] = null
	arrays[Mesh.ARRAY_WEIGHTS] = null
	var format := Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT
	format |= Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, format)
	return mesh


func _take_picture(file: String) -> void:
	await process_frame
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://" + file)
