@tool
class_name GridwrightPackFile
extends Resource
## What [method @GDScript.load] gives for an imported .ron file.

## The pack, for [method GridwrightHost.load_pack].
@export_storage var text: String
