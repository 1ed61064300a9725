extends "suite.gd"
## Runs from a .pck.


func test_the_pack_is_there_only_as_a_resource() -> void:
	expect(not FileAccess.file_exists("res://packs/tour.ron"))
	equal(shipped("tour").find_level("tv-dramas").title, "连剧名")


func test_levels_are_won() -> void:
	var pack := shipped("tour")
	for level in pack.levels:
		win(pack.start(level.index, 7))
