import type { ComponentType } from "react";
import { createBrowserRouter, type RouteObject } from "react-router";
import { Crashed, NotFound } from "./shell/Lost";
import { Shell } from "./shell/Shell";

/** A route whose code is fetched when it is first visited. An empty path is its parent's first view. */
function page(
  path: string,
  load: () => Promise<{ default: ComponentType }>,
  children?: RouteObject[],
): RouteObject {
  const lazy = async () => ({ Component: (await load()).default });
  return path === "" ? { index: true, lazy } : { path, lazy, children };
}

const pages = [
  page("", () => import("./pages/home/HomePage")),
  page("sessions", () => import("./pages/label/SessionsPage")),
  page("sessions/:session", () => import("./pages/label/SessionPage")),
  page("campaigns", () => import("./pages/campaign/CampaignsPage")),
  page("campaigns/new", () => import("./pages/campaign/create/CreatePage")),
  page("campaigns/:campaign/label", () => import("./pages/label/CampaignLabelPage")),
  page("campaigns/:campaign", () => import("./pages/campaign/CampaignPage"), [
    page("", () => import("./pages/campaign/Overview")),
    page("documents", () => import("./pages/campaign/Documents")),
    page("disagreements", () => import("./pages/review/Disagreements")),
    page("items", () => import("./pages/review/Items")),
    page("people", () => import("./pages/campaign/People")),
    page("learning", () => import("./pages/campaign/Learning")),
    page("settings", () => import("./pages/campaign/Settings")),
  ]),
  page("summaries", () => import("./pages/summary/SummariesPage")),
  page("summaries/:summary", () => import("./pages/summary/SummaryPage"), [
    page("", () => import("./pages/summary/Reading")),
    page("candidates", () => import("./pages/summary/Candidates")),
    page("tree", () => import("./pages/summary/SearchTree")),
    page("versions", () => import("./pages/summary/Versions")),
  ]),
  page("audit", () => import("./pages/audit/AuditPage"), [
    page("", () => import("./pages/audit/EventSearch")),
    page("runs", () => import("./pages/audit/Runs")),
    page("integrity", () => import("./pages/audit/Integrity")),
  ]),
  page("audit/:stream", () => import("./pages/audit/TracePage")),
  page("models", () => import("./pages/models/ModelsPage"), [
    page("", () => import("./pages/models/Adapters")),
    page("promotions", () => import("./pages/models/Promotions")),
    page("trainings", () => import("./pages/models/Trainings")),
    page("evaluations", () => import("./pages/models/Evaluations")),
  ]),
  page("models/trainings/:training", () => import("./pages/models/TrainingPage")),
  page("models/evaluations/:evaluation", () => import("./pages/models/EvaluationPage")),
  page("admin", () => import("./pages/admin/AdminPage"), [
    page("", () => import("./pages/admin/People")),
    page("workers", () => import("./pages/admin/Workers")),
  ]),
  page("account", () => import("./pages/account/AccountPage")),
  { path: "*", Component: NotFound },
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: Crashed,
    HydrateFallback: () => null,
    children: [
      page("join", () => import("./pages/login/JoinPage")),
      { Component: Shell, children: [{ ErrorBoundary: Crashed, children: pages }] },
    ],
  },
]);
