package gui

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// Cell returns one of the equal parts of a grid, counted along its rows. Cells touch, so that no
// press falls between two.
func Cell(grid image.Rectangle, columns, rows, i int) image.Rectangle {
	corner := func(x, y int) image.Point { return grid.Min.Add(image.Pt(grid.Dx()*x/columns, grid.Dy()*y/rows)) }
	x, y := i%columns, i/columns
	return image.Rectangle{Min: corner(x, y), Max: corner(x+1, y+1)}
}

// CellDown is [Cell] for a grid that is counted down its columns.
func CellDown(grid image.Rectangle, columns, rows, i int) image.Rectangle {
	return Cell(grid, columns, rows, i%rows*columns+i/rows)
}

// Spread lays controls side by side across a row, as tabs are. Each keeps the width that it
// has, and gets an even share of what is left over or lacking.
func Spread[ID comparable](controls []Control[ID], row image.Rectangle) {
	spare := row.Dx()
	for _, c := range controls {
		spare -= c.Area.Dx()
	}
	x := row.Min.X
	for i := range controls {
		width := controls[i].Area.Dx() + spare*(i+1)/len(controls) - spare*i/len(controls)
		controls[i].Area = draw.Box(x, row.Min.Y, width, row.Dy())
		x += width
	}
}

// Middle returns the centre of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }
