extends "suite.gd"
## Replays the transcript that all engines share.


func test_every_reply_is_the_same() -> void:
	var parts := FileAccess.get_file_as_string(OS.get_environment("TRANSCRIPT")).split("\u001e")
	expect(parts.size() > 1000 and parts.size() % 2 == 1, "the transcript is missing or cut short")
	for i in range(0, parts.size() - 1, 2):
		equal(host.call_raw(parts[i]), parts[i + 1])
		if failures > 0:
			push_error("the request was: " + parts[i].left(200))
			return
