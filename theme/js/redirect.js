location.replace(document.getElementById("_moved")?.getAttribute("href") + location.search + location.hash);
