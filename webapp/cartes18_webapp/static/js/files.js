// Handing a file to the person.

// Chrome and its kin hold back whatever a page in plain http downloads, so the page says beforehand
// what to tap. They still call themselves Chrome, except on an iPhone, where they are Safari.
if (!isSecureContext && navigator.userAgent.includes("Chrome/")) {
  document.documentElement.dataset.holdsDownloads = "";
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
