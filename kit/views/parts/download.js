export default {
  // For the model and not for each view, so that a page shown twice saves a file once.
  initialize({ model }) {
    model.on("msg:custom", ({ name }, [data]) => {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([data]));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  },
  render({ el }) {
    el.hidden = true;
  },
};
