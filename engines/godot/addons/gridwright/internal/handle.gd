@tool
class_name GridwrightHandle
extends RefCounted
## Owns a pack, game or search in a host, and frees it with the last reference.

var host: GridwrightHost
## 0 stands for nothing. No id is used twice, so the host refuses one that has been freed.
var id: int


func _init(owner: GridwrightHost, handle: int = 0) -> void:
	host = owner
	id = handle


func _notification(what: int) -> void:
	# By now the object's own methods cannot be called. A closed host has freed it already.
	if what == NOTIFICATION_PREDELETE and id != 0:
		host.call_raw("free %d" % id)


## Says whether it was still there.
func release() -> bool:
	return host.request("free %d" % id).whole.flag("ok")
