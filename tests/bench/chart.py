"""The comparison as an SVG of bar charts."""

from bench.stand import Cost

SHOWN = ("pss", "cpu", "calls", "sweep")
COLUMN, LABEL, BAR, LINE = 380, 75, 240, 20


def draw(costs: dict[str, Cost], titles: dict[str, str]) -> str:
    height = LINE * (len(costs) + 2)
    parts = []
    for index, (title, key) in enumerate(titles.items()):
        left, top = 12 + COLUMN * (index % 2), 22 + height * (index // 2)
        values = {name: getattr(cost, key) for name, cost in costs.items()}
        parts.append(f'<text x="{left}" y="{top}" font-weight="bold">{title}</text>')
        for line, (name, value) in enumerate(values.items(), 1):
            y, width = top + LINE * line, BAR * value / max(values.values())
            colour = "#1f6feb" if name == "trimtab" else "#9aa4af"
            parts.append(f'<text x="{left}" y="{y}">{name}</text>')
            parts.append(f'<rect x="{left + LABEL}" y="{y - 12}" width="{width:.0f}" height="15" fill="{colour}"/>')
            parts.append(f'<text x="{left + LABEL + width + 5:.0f}" y="{y}">{value:.{1 if value < 30 else 0}f}</text>')
    size = f'width="{2 * COLUMN}" height="{2 * height}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
