@tool
class_name GridwrightWords
extends RefCounted
## Spells cells and seeds as the C interface does.


## The interface puts the row first.
static func of_cell(cell: Vector2i) -> String:
	return "%d %d" % [cell.y, cell.x]


static func of_cells(cells: Array[Vector2i]) -> String:
	return " ".join(cells.map(of_cell))


## The interface's seeds have no sign.
static func of_seed(bits: int) -> String:
	return String.num_uint64(bits)


## The reverse of [method of_seed]. [method String.to_int] would stop at 63 bits.
static func to_seed(digits: String) -> int:
	var bits := 0
	for digit in digits:
		bits = bits * 10 + digit.to_int()
	return bits
