extends SceneTree
## Runs every test_ method of the suites that are named after `--` on the command line.

const Suite := preload("suite.gd")


func _initialize() -> void:
	await process_frame
	var has_failed := false
	for title in OS.get_cmdline_user_args():
		var script: GDScript = load("res://tests/%s_test.gd" % title)
		if script == null or not script.can_instantiate():
			has_failed = true
		elif not await _run(script, title):
			has_failed = true
	quit(1 if has_failed else 0)


func _run(script: GDScript, title: String) -> bool:
	var checks := 0
	var failures := 0
	for method in script.get_script_method_list():
		var test: String = method.name
		if test.begins_with("test_"):
			var suite: Suite = script.new()
			suite.tree = self
			await suite.call(test)
			suite.expect(suite.checks > 0, "%s checks nothing" % test)
			checks += suite.checks - 1
			failures += suite.failures
	var has_passed := checks > 0 and failures == 0
	print("%s: %s, %d checks" % ["Passed" if has_passed else "Failed", title, checks])
	return has_passed
