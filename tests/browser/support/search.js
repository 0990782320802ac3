// The parts of the search box. A preview arrives late and has inputs and options of its own, so none of these
// may match inside it.

export const box = (page) => page.locator(".search > form").getByRole("combobox", { name: "Search" });
export const rows = (page) => page.locator("#_results").getByRole("option");
export const status = (page) => page.locator(".search-foot").getByRole("status");
export const preview = (page) => page.locator(".search-preview");
