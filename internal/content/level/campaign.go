package level

import (
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
)

// campaignFile lists the built-in campaign's levels in order.
const campaignFile = "campaign.txt"

// Campaign returns the built-in campaign in order. It reads only the top of each map.
func Campaign() ([]Card, error) {
	var cards []Card
	for _, name := range campaignNames() {
		card, err := BuiltInCard(name)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// BuiltInCard returns the card of one of [Names] or [RoomNames].
func BuiltInCard(name string) (Card, error) {
	file := name + builtInExtension
	properties, err := tiled.ReadProperties(file, readBuiltIn)
	card := readCard(file, properties, new([]string))
	card.Name = name
	card.Source = name
	card.Next = nextBuiltIn(name)
	return card, err
}

// campaignNames passes over a name that has no map.
func campaignNames() []string {
	list, _ := readBuiltIn(campaignFile) // it is embedded
	maps := Names()
	return slices.DeleteFunc(strings.Fields(string(list)), func(name string) bool { return !slices.Contains(maps, name) })
}

func nextBuiltIn(name string) string {
	names := campaignNames()
	if i := slices.Index(names, name); i >= 0 && i+1 < len(names) {
		return names[i+1]
	}
	return ""
}
